import { FishError } from '@proj/fish-core';
import { answerQuestion, type Question } from '@proj/fish-harness';
import { deadlineIn } from '../io/deadline.js';
import { CommandError, EXIT_PROBLEM } from '../io/exit.js';

/** Ends the command, rather than guess, if the answer takes longer than this. */
export async function answerWithin(
  seconds: number,
  question: Question,
  advice = 'lower the depth or raise --time-limit',
): Promise<unknown> {
  try {
    return await answerQuestion(question, { shouldStop: deadlineIn(seconds) });
  } catch (error) {
    if (!(error instanceof FishError && error.code === 'stopped')) throw error;
    throw new CommandError(`${error.message} within ${seconds} s; ${advice}`, EXIT_PROBLEM);
  }
}

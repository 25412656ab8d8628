import { counted } from '@proj/common';
import type { Level, Point } from '@proj/slide-geometry';
import { describeFailure, type Message, sentence, useTask } from '@proj/ui';
import { workers } from '../levels.js';
import { describeLock } from '../messages.js';
import type { Findings } from '../worker.js';

/** What the editor says of a level. */
export interface Review {
  readonly isValid: boolean;
  readonly summary: Message;
  /** The problems, or the warnings if there are none. */
  readonly remarks: readonly string[];
  /** Where each problem is, if it has a place. */
  readonly marks: readonly (Point | undefined)[];
  readonly locked: readonly string[];
}

const NOTHING = { isValid: false, remarks: [], marks: [], locked: [] };

/** There is none while the worker is at it. */
export function useReview(level: Level): Review | undefined {
  const task = useTask(
    async (signal) =>
      reviewOf(await workers.run<Findings>((jobs) => jobs.review(level), signal), level),
    [level],
  );
  if (task.status === 'failed') {
    return { ...NOTHING, summary: describeFailure('It cannot be checked', task.error, task.retry) };
  }
  return task.status === 'done' ? task.value : undefined;
}

function reviewOf({ problems, check }: Findings, level: Level): Review {
  if (problems.length === 1 && problems[0]?.code === 'no-rod') {
    return {
      ...NOTHING,
      summary: { tone: 'hint', text: 'Draw a rod and a button, and join them with a wire.' },
    };
  }
  if (!check) {
    const count = problems.length === 1
      ? 'There is 1 problem:'
      : `There are ${problems.length} problems. First:`;
    const text = sentence(`${count} ${problems[0]?.reason ?? ''}`);
    return {
      ...NOTHING,
      summary: { tone: 'bad', text },
      remarks: problems.map(({ reason }) => reason),
      marks: problems.map(({ at }) => at),
    };
  }
  const valid = { ...NOTHING, isValid: true };
  if (check.kind === 'stopped') {
    return { ...valid, summary: { tone: 'hint', text: 'It is too large to solve here.' } };
  }
  const { solution, warnings } = check;
  const remarks = warnings.map(({ message }) => message);
  if (solution.kind === 'locked') {
    const { rods, text } = describeLock(solution.rods, level);
    return { ...valid, remarks, locked: rods, summary: { tone: 'bad', text } };
  }
  const text = `It can be solved in ${counted(solution.clicks.length, 'click')}${
    solution.fewest ? '' : ', or perhaps fewer'
  }.`;
  return { ...valid, remarks, summary: { tone: 'good', text } };
}

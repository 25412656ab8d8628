import { unlessAborted } from '@proj/common/checking';
import { isContainer } from '@proj/common';
import { raise } from '@proj/common/fish';
import { compareAnswers } from './compare.js';
import { copyAsJson, toJson } from './json.js';

/**
 * The program under test. It is usually a function from an input to its answer, or to a promise of
 * one. The function gets a copy of the input, and whatever it throws counts as a crash.
 */
export type Program<Input> = ((input: Input) => unknown) | Runner<Input>;

/** A program that runs elsewhere, as in a process, and so has more ways to fail. */
export interface Runner<Input> {
  /** Runs the program once. If this rejects, the whole check or fuzz ends with that error. */
  run(input: Input): Promise<RunResult>;
}

/** What came of running a program once. */
export interface RunResult {
  /** What it answered. If this is absent, the answer is read from `stdout` as JSON. */
  readonly answer?: unknown;
  /** What went wrong, if that is plain without looking at the right answer. */
  readonly failure?: Pick<Mismatch, 'kind' | 'message'>;
  /** What it printed, for the report. */
  readonly stdout?: string;
  /** What it wrote to standard error, for the report. */
  readonly stderr?: string;
}

/** How a program failed on one input. */
export interface Mismatch {
  /** What kind of failure it is. `bad-output` is an answer that is not JSON. */
  readonly kind: 'wrong-answer' | 'bad-output' | 'crashed' | 'timed-out';
  /** For people. */
  readonly message: string;
  /** The right answer. */
  readonly expected: unknown;
  /** The program's answer, if it gave one. */
  readonly actual?: unknown;
  /** What a runner says that it printed. */
  readonly stdout?: string;
  /** What a runner says that it wrote to standard error, or the trace of what a function threw. */
  readonly stderr?: string;
}

function requireProgram(program: unknown): void {
  if (typeof program === 'function' || (isContainer(program) && 'run' in program)) return;
  raise('wrong-shape', 'expected a function, or an object with a run method', ['program']);
}

/**
 * Runs the program on an input, and says what is wrong with the outcome, if anything is. Once `signal`
 * aborts it rejects, without waiting for a program that may never answer.
 */
export async function judge<Input>(
  program: Program<Input>,
  input: Input,
  expected: unknown,
  signal?: AbortSignal,
): Promise<Mismatch | undefined> {
  requireProgram(program);
  const result = await unlessAborted(
    () => typeof program === 'function' ? call(program, input) : program.run(input),
    signal,
  );
  const { stdout, stderr } = result;
  const { answer, failure = findFault(expected, answer) } = withAnswer(result);
  return failure && {
    ...failure,
    expected,
    ...(answer !== undefined && { actual: answer }),
    ...(stdout !== undefined && { stdout }),
    ...(stderr !== undefined && { stderr }),
  };
}

function withAnswer(result: RunResult): RunResult {
  const { answer, failure, stdout } = result;
  if (answer !== undefined || failure || !stdout?.trim()) return result;
  try {
    return { answer: JSON.parse(stdout.trim()) };
  } catch {
    return { failure: { kind: 'bad-output', message: 'the output is not one JSON value' } };
  }
}

function findFault(expected: unknown, answer: unknown): RunResult['failure'] {
  if (answer === undefined) return { kind: 'bad-output', message: 'there is no answer' };
  if (toJson(answer) === undefined) {
    return { kind: 'bad-output', message: 'the answer is not JSON' };
  }
  return compareAnswers(expected, answer)
    && { kind: 'wrong-answer', message: 'the answer is wrong' };
}

async function call<Input>(program: (input: Input) => unknown, input: Input): Promise<RunResult> {
  try {
    return { answer: await program(copyAsJson(input) as Input) };
  } catch (thrown) {
    // By its fields, since an error from another realm, as under Jest, is no `instanceof Error`.
    const { message, stack }: Partial<Error> = isContainer(thrown) ? thrown : {};
    const what = message ?? toJson(thrown) ?? 'a value that is not an error';
    return { failure: { kind: 'crashed', message: `the function threw: ${what}` }, stderr: stack };
  }
}

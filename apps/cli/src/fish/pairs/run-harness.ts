import type { RunResult } from '@proj/fish-harness';
import { InputError } from '@proj/input';
import { orError } from '../../io/exit.js';
import { decodeChunks } from '../../io/text.js';
import type { RunProgram } from '../../programs/run.js';
import { jsonValuesIn } from './json-values.js';

export interface HarnessRun extends RunResult {
  /** Every JSON value that it printed. */
  readonly answer?: readonly unknown[];
}

const KEPT_STDOUT_BYTES = 4096;

/** Runs somebody's harness on one input. */
export async function runHarness(
  run: RunProgram,
  input: string,
): Promise<{ readonly result: HarnessRun; readonly exitCode: number | null }> {
  const { stdoutBytes: stdout, stderr, exitCode, failure } = await run(input);
  const output = { stdout: stdout.toString('utf8', 0, KEPT_STDOUT_BYTES), stderr };
  return { result: { ...(failure ? { failure } : readAnswer(stdout)), ...output }, exitCode };
}

function readAnswer(stdout: Buffer): HarnessRun {
  const values = orError(() =>
    jsonValuesIn(decodeChunks([stdout], 'the output'), 'the output is not JSON: ')
  );
  if (values instanceof InputError) {
    return { failure: { kind: 'bad-output', message: values.message } };
  }
  if (values.length > 0) return { answer: values };
  return { failure: { kind: 'bad-output', message: 'the command printed nothing' } };
}

import type { RunResult } from '@proj/fish-harness';
import { programsIn, runCommand, Sandbox } from '@proj/fish-remote';
import { InputError } from '@proj/input';
import { InvalidArgumentError, Option } from 'commander';
import { decodeChunks } from '../../io/text.js';
import { interruptible } from '../../io/signals.js';
import { confinementOf, sandboxError, type SandboxFlags } from '../sandbox.js';
import { jsonValuesIn, orError } from './json-values.js';

export interface RunOptions extends SandboxFlags {
  readonly run: string;
  /** In seconds. */
  readonly timeLimit: number;
}

export interface HarnessRun extends RunResult {
  /** Every JSON value that it printed. */
  readonly answer?: readonly unknown[];
}

const KEPT_STDOUT_BYTES = 4096;

export function runOption(
  description = 'a shell command that reads an input and prints its answer',
): Option {
  return new Option('--run <command>', description)
    .makeOptionMandatory()
    .argParser((command) => {
      if (command.trim() === '') throw new InvalidArgumentError('--run needs a command.');
      return command;
    });
}

/** Runs somebody's harness on one input. */
export type RunHarness = (
  input: string,
) => Promise<{ readonly result: HarnessRun; readonly exitCode: number | null }>;

/** Does some work with somebody's harness. With `--sandbox`, that cannot see the files in `hide`. */
export function withTheirHarness(
  options: RunOptions,
  hide: readonly string[],
  work: (run: RunHarness, signal: AbortSignal) => Promise<void>,
): Promise<void> {
  return interruptible(async (signal) => {
    const sandbox = options.sandbox ? openSandbox(options, hide) : undefined;
    const launch = { sandbox, timeLimit: 1000 * options.timeLimit, signal };
    const run: RunHarness = async (input) => {
      const { stdoutBytes: stdout, stderr, exitCode, failure } = await runCommand(options.run, {
        ...launch,
        input,
      });
      const output = { stdout: stdout.toString('utf8', 0, KEPT_STDOUT_BYTES), stderr };
      return { result: { ...(failure ? { failure } : readAnswer(stdout)), ...output }, exitCode };
    };
    await work(run, signal).finally(() => sandbox?.close());
  });
}

function openSandbox(options: RunOptions, hide: readonly string[]): Sandbox {
  try {
    return new Sandbox({ ...confinementOf(options, programsIn(options.run)), hide });
  } catch (error) {
    throw sandboxError(error, 'ours');
  }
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

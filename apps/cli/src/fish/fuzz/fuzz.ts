import type { Harness, Runner } from '@proj/fish-harness';
import {
  formatFuzzFailure,
  fuzz,
  type FuzzFailure,
  type FuzzResult,
} from '@proj/fish-harness/fuzz';
import { deadlineIn } from '../../io/deadline.js';
import { CommandError, EXIT_PROBLEM } from '../../io/exit.js';
import { print, printable, printJson, tell } from '../../io/output.js';
import { clearProgress, showProgress, showStatus } from '../../io/progress.js';
import { interruptible } from '../../io/signals.js';
import { PairFolder } from '../pairs/pair-folder.js';
import { type RunOptions, runTheirHarness } from '../pairs/run-harness.js';
import { type GeneratorFlags, generatorOptions } from './options.js';

export interface FuzzFlags extends GeneratorFlags, RunOptions {
  readonly cases: number;
  readonly shrinkTime: number;
  readonly jobs: number;
  readonly save?: string;
  readonly json?: boolean;
}

/** How a shell exits when it cannot find or start a program. The last is Windows's. */
const NOT_STARTED = [126, 127, 9009];

export async function fuzzCommand(harness: Harness, flags: FuzzFlags): Promise<void> {
  const { cases, jobs, shrinkTime, save } = flags;
  const options = generatorOptions(flags);
  const folder = save === undefined ? undefined : new PairFolder(save);

  await interruptible(async (signal) => {
    let isOutOfTime = (): boolean => false;
    const result = await fuzz(harness, runnerOf(flags, signal), {
      ...options,
      cases,
      concurrency: jobs,
      shouldStop: () => signal.aborted || isOutOfTime(),
      onProgress: ({ passed, isShrinking }) => {
        if (isShrinking) {
          isOutOfTime = deadlineIn(shrinkTime);
          showStatus('Found a failure; shrinking it');
        } else showProgress(passed, cases, 'cases');
      },
    }).finally(clearProgress);

    // Saving comes first, because printing ends the process if nobody is listening any more.
    try {
      if (result.failure && folder) saveFailure(result.failure, folder);
    } finally {
      report(result, flags);
    }
  });
}

/** What a command printed, if that was more than the one value of an answer. */
class SeveralValues {
  constructor(readonly values: readonly unknown[]) {}
}

function runnerOf(options: RunOptions, signal: AbortSignal): Runner<unknown> {
  let hasStarted = false;
  return {
    run: async (input) => {
      const { result, exitCode } = await runTheirHarness(
        `${JSON.stringify(input)}\n`,
        options,
        signal,
      );
      hasStarted ||= !NOT_STARTED.includes(exitCode ?? 0);
      if (!hasStarted) {
        throw new CommandError(`the command does not start: ${result.stderr?.trim() ?? ''}`);
      }
      const { answer: values = [] } = result;
      return { ...result, answer: values.length > 1 ? new SeveralValues(values) : values[0] };
    },
  };
}

function saveFailure({ input, expected }: FuzzFailure, folder: PairFolder): void {
  tell(printable(`Saved as ${folder.find(input) ?? folder.add(input, expected)}`));
}

function report({ passed, failure }: FuzzResult, { seed, json }: FuzzFlags): void {
  if (failure) process.exitCode = EXIT_PROBLEM;
  if (json) printJson({ passed, seed, failure: failure && failureJson(failure) });
  else if (failure) {
    print(`FAIL in case ${passed + 1} of seed ${seed}: ${formatFuzzFailure(failure)}`);
  } else print(`${passed} cases passed, with seed ${seed}`);
}

/** As for `penguins check`, both answers are lists with an item for each JSON value. */
function failureJson(failure: FuzzFailure): unknown {
  const { input, kind, message, expected, actual, stdout, stderr, isFullyShrunk } = failure;
  const printed = actual instanceof SeveralValues ? actual.values : [actual];
  return {
    input,
    kind,
    message,
    expected: [expected],
    stdout,
    stderr,
    ...(actual !== undefined && { actual: printed }),
    reason: failure.explanation.reason,
    isFullyShrunk,
  };
}

import { escapeControls } from '@proj/common';
import type { Harness, Runner } from '@proj/fish-harness';
import {
  formatFuzzFailure,
  fuzz,
  fuzzAll,
  type FuzzAllResult,
  type FuzzFailure,
  type FuzzOptions,
  type FuzzResult,
} from '@proj/fish-harness/fuzz';
import { deadlineIn } from '../../io/deadline.js';
import { CommandError, EXIT_PROBLEM } from '../../io/exit.js';
import { print, printJson, tell } from '../../io/output.js';
import { clearProgress, showProgress, showStatus } from '../../io/progress.js';
import { PairFolder } from '../pairs/pair-folder.js';
import { runHarness } from '../pairs/run-harness.js';
import type { RunFlags } from '../../programs/flags.js';
import { type RunProgram, withProgram } from '../../programs/run.js';
import { type GeneratorFlags, generatorOptions } from './options.js';

export interface FuzzFlags extends GeneratorFlags, RunFlags {
  readonly cases: number;
  readonly all?: boolean;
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

  await withProgram(flags, [], async (run, signal) => {
    let isOutOfTime = (): boolean => false;
    const fuzzOptions: FuzzOptions = {
      ...options,
      cases,
      concurrency: jobs,
      shouldStop: () => signal.aborted || isOutOfTime(),
      onProgress: ({ passed, failed, isShrinking }) => {
        if (isShrinking) {
          isOutOfTime = deadlineIn(shrinkTime);
          showStatus('Found a failure; shrinking it');
        } else showProgress(passed + failed, cases, 'cases');
      },
    };
    const runner = runnerOf(run);
    const result = await (flags.all ? fuzzAll : fuzz)(harness, runner, fuzzOptions).finally(
      clearProgress,
    );

    const failures = 'failures' in result ? result.failures : [result.failure ?? []].flat();
    if (failures.length > 0) process.exitCode = EXIT_PROBLEM;
    // Saving comes first, because printing ends the process if nobody is listening any more.
    try {
      if (folder) saveFailures(failures, folder);
    } finally {
      if ('failures' in result) reportAll(result, flags);
      else reportFirst(result, flags);
    }
    if ('error' in result) throw result.error;
  });
}

/** What a command printed, if that was more than the one value of an answer. */
class SeveralValues {
  constructor(readonly values: readonly unknown[]) {}
}

function runnerOf(run: RunProgram): Runner<unknown> {
  let hasStarted = false;
  return {
    run: async (input) => {
      const { result, exitCode } = await runHarness(run, `${JSON.stringify(input)}\n`);
      hasStarted ||= !NOT_STARTED.includes(exitCode ?? 0);
      if (!hasStarted) {
        throw new CommandError(`the command does not start: ${result.stderr?.trim() ?? ''}`);
      }
      const { answer: values = [] } = result;
      return { ...result, answer: values.length > 1 ? new SeveralValues(values) : values[0] };
    },
  };
}

function saveFailures(failures: readonly FuzzFailure[], folder: PairFolder): void {
  for (const { input, expected } of failures) {
    tell(escapeControls(`Saved as ${folder.find(input) ?? folder.add(input, expected)}`));
  }
}

function reportFirst({ passed, failure }: FuzzResult, { seed, json }: FuzzFlags): void {
  if (json) printJson({ passed, seed, failure: failure && failureJson(failure) });
  else if (failure) {
    print(`FAIL in case ${passed + 1} of seed ${seed}: ${formatFuzzFailure(failure)}`);
  } else print(`${passed} cases passed, with seed ${seed}`);
}

function reportAll({ passed, failed, failures }: FuzzAllResult, { seed, json }: FuzzFlags): void {
  if (json) {
    const found = failures.map((failure) => ({
      ...failureJson(failure),
      firstCase: failure.firstCase,
      count: failure.count,
    }));
    printJson({ passed, failed, seed, failures: found });
    return;
  }
  for (const failure of failures) {
    print(`FAIL in case ${failure.firstCase} of seed ${seed}: ${formatFuzzFailure(failure)}\n`);
  }
  const counts = failures.map(({ kind, count }) => `${count} ${kind}`).join(', ');
  const failing = failed > 0 ? ` and ${failed} failed (${counts})` : '';
  print(`${passed} cases passed${failing}, with seed ${seed}`);
}

/** As for `penguins check`, both answers are lists with an item for each JSON value. */
function failureJson(failure: FuzzFailure): object {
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

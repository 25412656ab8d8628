import {
  type Calculator,
  type CalculatorCheck,
  checkCalculator,
  formatMistake,
} from '@proj/capture/check';
import type { CommandResult } from '@proj/fish-remote';
import { EXIT_PROBLEM, orError } from '../io/exit.js';
import { print, printJson } from '../io/output.js';
import { clearProgress, showProgress } from '../io/progress.js';
import { decodeChunks } from '../io/text.js';
import type { CheckFlags } from '../programs/flags.js';
import { printReport } from '../programs/reporter.js';
import { withProgram } from '../programs/run.js';
import type { CaseFlags } from './cases.js';

export interface CalculatorFlags extends CheckFlags, CaseFlags {
  readonly exact?: boolean;
}

/** A program that asks again and again is stopped well before its time limit. */
const OUTPUT_LIMIT = 256 * 1024;

export function check(flags: CalculatorFlags): Promise<void> {
  const { cases, seed, exact, jobs, json, reporter } = flags;
  return withProgram(flags, [], async (run, signal) => {
    const calculator: Calculator = async (input) => {
      const result = await run(input, OUTPUT_LIMIT);
      return exact ? result : { ...result, stdout: textOf(result) };
    };
    const result = await checkCalculator(calculator, {
      cases,
      seed,
      exact,
      concurrency: jobs,
      signal,
      onProgress: (done, total) => {
        showProgress(done, total, 'chases');
      },
    }).finally(clearProgress);
    const { tests, ...summary } = result;
    if (result.failed > 0) process.exitCode = EXIT_PROBLEM;
    if (reporter) printReport(reporter, 'capture check', tests);
    else if (json) printJson(summary);
    else printMistakes(result);
  });
}

/** Some programs switch to UTF-16 for the sake of the curly apostrophe. */
function textOf({ stdout, stdoutBytes }: CommandResult): string {
  const text = orError(() => [...decodeChunks([stdoutBytes], 'the output')].join(''));
  return typeof text === 'string' ? text : stdout;
}

function printMistakes({ passed, failed, mistakes }: CalculatorCheck): void {
  for (const mistake of mistakes) {
    const others = mistake.count > 1 ? `, and ${mistake.count - 1} more` : '';
    print(`FAIL ${mistake.name}${others}: ${formatMistake(mistake)}\n`);
  }
  const isWordingAlone = failed > 0 && mistakes.every(({ kind }) => kind === 'wording');
  print(`${passed} passed, ${failed} failed${isWordingAlone ? ', on wording alone' : ''}`);
}

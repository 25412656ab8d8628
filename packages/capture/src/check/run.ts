import { isContainer } from '@proj/common';
import type { ConsoleCase } from './cases.js';
import { compareOutput } from './compare.js';
import type { Finding } from './mistake.js';
import { hasReport } from './values.js';

/** What came of running a calculator in a process. `runCommand` of `@proj/fish-remote` gives one. */
export interface CalculatorRun {
  /** All that it printed. */
  readonly stdout: string;
  /** What it wrote to standard error. */
  readonly stderr?: string;
  /** What went wrong, if it did not end well. */
  readonly failure?: {
    readonly kind: 'crashed' | 'timed-out' | 'bad-output';
    readonly message: string;
  };
}

/** Is given the nine numbers, each on a line, and returns all that it prints. To throw is to crash. */
export type Calculator = (
  input: string,
) => string | CalculatorRun | Promise<string | CalculatorRun>;

/** Runs a calculator on one chase, and resolves to all that it did wrong. */
export async function findMistakes(
  calculator: Calculator,
  test: ConsoleCase,
  isExact: boolean,
): Promise<Finding[]> {
  const { stdout, stderr = '', failure } = await run(calculator, test.input);
  if (!failure && hasReport(stdout)) return compareOutput(test, stdout, isExact);

  const lines = stdout.split(/[\r\n]/).filter((line) => line.trim());
  const { kind, message } = failure ?? {
    kind: 'bad-output',
    message: `the program printed ${lines.length > 0 ? 'no report' : 'nothing'}`,
  };
  // The limit on output falls in the middle of a line.
  const lastLine = lines.at(failure?.kind === 'bad-output' ? -2 : -1);
  const key = [message, ...errorsIn(stderr)].join('\n');
  // Output that was cut short says nothing of the wording, but a wrong value in it is still wrong.
  const wrongValues = compareOutput(test, stdout, false).filter(({ line }) => line?.span);
  return [
    { key, kind, message, ...lastLine && { lastLine }, ...stderr && { stderr } },
    ...hasReport(stdout) ? wrongValues : [],
  ];
}

async function run(calculator: Calculator, input: string): Promise<CalculatorRun> {
  try {
    const result = await calculator(input);
    return isContainer(result) ? result : { stdout: typeof result === 'string' ? result : '' };
  } catch (thrown) {
    const failure = { kind: 'crashed', message: 'the function threw' } as const;
    return { stdout: '', stderr: String(thrown), failure };
  }
}

/** Most crashes have the same exit code, so the names of their errors tell them apart. */
function errorsIn(stderr: string): Set<string> {
  return new Set(stderr.match(/\b\w*(?:Error|Exception)\b/g));
}

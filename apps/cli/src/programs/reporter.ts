import { formatGradescope, formatJunit, type TestResult } from '@proj/common/checking';
import { print } from '../io/output.js';
import type { CheckFlags } from './flags.js';

export function printReport(
  reporter: NonNullable<CheckFlags['reporter']>,
  suite: string,
  tests: readonly TestResult[],
): void {
  print(reporter === 'junit' ? formatJunit(tests, suite) : formatGradescope(tests));
}

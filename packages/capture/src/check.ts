export { formatGradescope, formatJunit, type TestResult } from '@proj/common/checking';
export { type CaseOptions, type ConsoleCase, consoleCases } from './check/cases.js';
export {
  type CalculatorCheck,
  checkCalculator,
  type CheckOptions,
  type CountedMistake,
} from './check/check.js';
export { formatMistake, type Mistake } from './check/mistake.js';
export type { Calculator, CalculatorRun } from './check/run.js';

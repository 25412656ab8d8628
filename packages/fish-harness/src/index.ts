export { formatGradescope, formatJunit, type TestResult } from '@proj/common/checking';
export { xtreeAnswer, type XtreeInput } from '@proj/fish-strategy';
export { answerQuestion, explainQuestion, type Explanation } from './answer.js';
export { checkPairs, testResultsOf } from './check.js';
export type { BadPair, CheckOptions, CheckResult, Pair, PairFailure } from './check.js';
export { compareAnswers, type Difference } from './compare.js';
export type { AnswerOptions, Explained } from './harnesses/explained.js';
export { type Harness, HARNESSES, identifyHarness } from './harnesses/identify.js';
export { parseXboardInput, xboardAnswer, type XboardInput } from './harnesses/xboard.js';
export { parseXrefInput, type XrefInput } from './harnesses/xref.js';
export { xstateAnswer } from './harnesses/xstate.js';
export { parseXstrategyInput, type XstrategyInput } from './harnesses/xstrategy.js';
export { formatXtreeExplanation, parseXtreeInput } from './harnesses/xtree.js';
export type { Mismatch, Program, Runner, RunResult } from './program.js';
export {
  type HarnessAnswers,
  type HarnessInputs,
  parseQuestion,
  type Question,
} from './question.js';
export { formatMismatch } from './report/mismatch.js';

export { type Harness, HARNESSES, identifyHarness } from '@proj/fish-core/harness';
export { type AnswerOptions, answerQuestion } from './answer.js';
export { checkPairs } from './check.js';
export type { BadPair, CheckOptions, CheckResult, Pair, PairFailure } from './check.js';
export { compareAnswers, type Difference } from './compare.js';
export { explainQuestion, type Explanation } from './explain.js';
export type { Mismatch, Program, Runner, RunResult } from './program.js';
export {
  type HarnessAnswers,
  type HarnessInputs,
  parseQuestion,
  type Question,
} from './question.js';
export { formatMismatch } from './report/mismatch.js';
export { formatXtreeExplanation } from './report/xtree.js';

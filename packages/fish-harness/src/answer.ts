import { xtreeAnswer } from '@proj/fish-strategy';
import type { AnswerOptions, Explained } from './harnesses/explained.js';
import type { Harness } from './harnesses/identify.js';
import { xboardAnswer, xboardReason } from './harnesses/xboard.js';
import { xrefAnswer, xrefReason } from './harnesses/xref.js';
import { xstateAnswer, xstateReason } from './harnesses/xstate.js';
import { bestMove, xstrategyReason } from './harnesses/xstrategy.js';
import { xtreeReason } from './harnesses/xtree.js';
import {
  type HarnessAnswers,
  type HarnessInputs,
  type Question,
  requireHarness,
} from './question.js';

/** A harness's answer with its reason, and what to draw to show it. */
export type Explanation<H extends Harness = Harness> = Explained<HarnessAnswers[H]>;

type Asker<H extends Harness, T> = (
  input: HarnessInputs[H],
  options: AnswerOptions,
) => T | Promise<T>;

const ANSWERS: { readonly [H in Harness]: Asker<H, HarnessAnswers[H]> } = {
  xtree: xtreeAnswer,
  xstrategy: (input, options) => bestMove(input, options)?.move ?? false,
  xboard: xboardAnswer,
  xstate: xstateAnswer,
  xref: xrefAnswer,
};

const REASONS: { readonly [H in Harness]: Asker<H, Explanation<H>> } = {
  xtree: xtreeReason,
  xstrategy: xstrategyReason,
  xboard: xboardReason,
  xstate: xstateReason,
  xref: xrefReason,
};

/**
 * Resolves to the value that the harness prints for this question. An answer is exact or absent: if
 * `shouldStop` ends a search, it rejects with a `FishError` whose code is `stopped`.
 *
 * @example
 * ```ts
 * import { answerQuestion } from '@proj/fish-harness';
 *
 * const input = { position: [0, 0], board: [[1], [1], [1]] } as const;
 * console.log(await answerQuestion({ harness: 'xboard', input })); // => 2
 * ```
 */
export async function answerQuestion<H extends Harness>(
  question: Question<H>,
  options: AnswerOptions = {},
): Promise<HarnessAnswers[H]> {
  return ANSWERS[requireHarness<H>(question.harness)](question.input, options);
}

/**
 * Resolves to the answer to a question, with the reason for it. If `shouldStop` ends a search, it
 * rejects with a `FishError` whose code is `stopped`.
 *
 * @example
 * ```ts
 * import { explainQuestion } from '@proj/fish-harness';
 *
 * const input = { position: [0, 0], board: [[1], [1], [1]] } as const;
 * const { reason } = await explainQuestion({ harness: 'xboard', input });
 * console.log(reason); // => One move from [0,0] can reach 2 tiles.
 * ```
 */
export async function explainQuestion<H extends Harness>(
  question: Question<H>,
  options: AnswerOptions = {},
): Promise<Explanation<H>> {
  return REASONS[requireHarness<H>(question.harness)](question.input, options);
}

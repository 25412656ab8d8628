import { raise } from '@proj/common/fish';
import type { Move, State } from '@proj/fish-core';
import { type Harness, xboardAnswer, type XrefInput, xstateAnswer } from '@proj/fish-core/harness';
import { playXref, type XrefOutcome } from '@proj/fish-referee/harness';
import { maximin, xtreeAnswer, zigZagPlacement } from '@proj/fish-strategy';
import {
  type HarnessAnswers,
  type HarnessInputs,
  type Question,
  requireHarness,
} from './question.js';

/** How long an answer may take. */
export interface AnswerOptions {
  /** Asked every few milliseconds while `xstrategy` or `xref` searches. Return true to give up. */
  readonly shouldStop?: () => boolean;
}

type Answerer<H extends Harness> = (
  input: HarnessInputs[H],
  options: AnswerOptions,
) => HarnessAnswers[H] | Promise<HarnessAnswers[H]>;

const ANSWERERS: { readonly [H in Harness]: Answerer<H> } = {
  xtree: xtreeAnswer,
  xstrategy: ([depth, state], options) => bestMove(state, depth, options)?.move ?? false,
  xboard: xboardAnswer,
  xstate: xstateAnswer,
  xref: async (input, options) => (await playStandardGame(input, options)).answer,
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
  return ANSWERERS[requireHarness<H>(question.harness)](question.input, options);
}

/** The maximin move, of which a stuck player has none. */
export function bestMove(
  state: State,
  depth: number,
  { shouldStop }: AnswerOptions,
): { readonly move: Move; readonly gain: number } | undefined {
  const best = maximin(state, { depth, shouldStop });
  if (best.kind === 'stopped') raise('stopped', `no answer at depth ${depth}`);
  return best.kind === 'move' ? best : undefined;
}

export function playStandardGame(input: XrefInput, options: AnswerOptions): Promise<XrefOutcome> {
  return playXref(input, (depth) => ({
    place: zigZagPlacement,
    move: (state) => bestMove(state, depth, options)?.move ?? false,
  }), { reuseBoards: true });
}

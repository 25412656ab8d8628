import {
  COLORS,
  formatPosition,
  type Move,
  type Position,
  reachableFrom,
  type State,
} from '@proj/fish-core';
import { type Harness, xstateAnswer } from '@proj/fish-core/harness';
import { gameAfter } from '@proj/fish-referee';
import { explainXtree, type NeighbourVerdict } from '@proj/fish-strategy';
import { type AnswerOptions, bestMove, playStandardGame } from './answer.js';
import {
  type HarnessAnswers,
  type HarnessInputs,
  type Question,
  requireHarness,
} from './question.js';

/** An answer with its reason, and what to draw to show it. */
export interface Explanation<H extends Harness = Harness> {
  /** What the harness prints. */
  readonly answer: HarnessAnswers[H];
  /** For people: why that is the answer. */
  readonly reason: string;
  /** The state to draw, if that is not the input's. */
  readonly state?: State;
  /** The move that the answer makes, if it makes one. */
  readonly move?: Move;
  /** The tiles that were counted or considered. */
  readonly tiles?: readonly Position[];
  /** For `xtree`, the verdict on each of the six neighbours. */
  readonly neighbours?: readonly NeighbourVerdict[];
}

type Explainer<H extends Harness> = (
  input: HarnessInputs[H],
  options: AnswerOptions,
) => Explanation<H> | Promise<Explanation<H>>;

const xtree: Explainer<'xtree'> = (input) => {
  const { answer, state, neighbours, conclusion } = explainXtree(input);
  const free = neighbours.filter(({ outcome }) => outcome !== 'not-free');
  const tiles = free.map(({ position }) => position);
  return { answer, reason: conclusion, state, ...(answer && { move: answer }), tiles, neighbours };
};

const xstrategy: Explainer<'xstrategy'> = ([depth, state], options) => {
  const best = bestMove(state, depth, options);
  const mover = state.players[0]?.color;
  if (!best || !mover) return { answer: false, reason: 'The first player has no move.' };
  const route = best.move.map(formatPosition).join(' to ');
  const turns = depth === 1 ? 'this turn' : `${depth} turns`;
  const reason =
    `By ${route}, ${mover} is sure of ${best.gain} more fish in ${turns}, whatever the `
    + 'others do. No move is sure of more, and a tie goes to the lowest rows and columns.';
  return { answer: best.move, reason, move: best.move };
};

const xboard: Explainer<'xboard'> = ({ board, position }) => {
  const tiles = reachableFrom({ players: [], board }, position);
  const count = tiles.length === 1 ? '1 tile' : `${tiles.length} tiles`;
  const reason = `One move from ${formatPosition(position)} can reach ${count}.`;
  return { answer: tiles.length, reason, tiles };
};

const xstate: Explainer<'xstate'> = (state) => {
  const answer = xstateAnswer(state);
  const from = state.players[0]?.places[0];
  const to = answer && answer.players.at(-1)?.places[0];
  if (!from || !to) {
    return { answer, reason: 'The first player has no first penguin, or it cannot move.' };
  }
  const reason = `The first penguin steps to ${formatPosition(to)}, its first open neighbour `
    + 'clockwise from north. The board is written padded to a rectangle.';
  return { answer, reason, move: [from, to] };
};

const xref: Explainer<'xref'> = async (input, options) => {
  const { answer, result: { ranking, record } } = await playStandardGame(input, options);
  const scores = ranking.map(({ color, score }) =>
    `${record.players[COLORS.indexOf(color)] ?? ''} (${color}) ${score}`
  );
  const reason = `The game ends with these scores: ${scores.join(', ')}.`;
  return { answer, reason, state: gameAfter(record).state };
};

const EXPLAINERS: { readonly [H in Harness]: Explainer<H> } = {
  xtree,
  xstrategy,
  xboard,
  xstate,
  xref,
};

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
  return EXPLAINERS[requireHarness<H>(question.harness)](question.input, options);
}

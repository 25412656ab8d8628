import { formatPosition, whyNotMove, whyNotPlace } from '@proj/fish-core';
import type { Action, Color, Direction, Position, State } from '@proj/fish-core';
import { type Approach, findApproaches, firstMove, type XtreeInput } from './xtree.js';

/** The answer of `xtreeAnswer`, with the reasons for it. */
export interface XtreeExplanation {
  /** The reply, or `false` if there is none. */
  readonly answer: Action;
  /** The state after the given move, with the replying player first. */
  readonly state: State;
  /** The six neighbours of `to`, in direction order. */
  readonly neighbours: readonly NeighbourVerdict[];
  /** A sentence for people that says why this is the answer. */
  readonly conclusion: string;
}

/** Why the reply does, or does not, go to one neighbour of `to`. */
export interface NeighbourVerdict {
  /** Which way the neighbour lies from `to`. */
  readonly direction: Direction;
  /** Where the neighbour is. It may be off the board. */
  readonly position: Position;
  /**
   * `not-free` is a hole, a taken tile or a place off the board. `unreachable` is a free tile that
   * the player has no move to. `chosen` is where the reply goes. `later` can be reached too, but an
   * earlier direction was chosen.
   */
  readonly outcome: 'not-free' | 'unreachable' | 'chosen' | 'later';
  /** The same verdict in words, for people. */
  readonly reason: string;
}

/**
 * Returns the answer of `xtreeAnswer` for the same input, with a verdict on each of the six
 * neighbours of `to`. Throws as `xtreeAnswer` does.
 *
 * @example
 * ```ts
 * import type { State } from '@proj/fish-core';
 * import { explainXtree } from '@proj/fish-strategy';
 *
 * const state: State = {
 *   board: [[1, 2, 3], [4, 0, 2], [2, 5, 1], [3, 1, 2]],
 *   players: [
 *     { color: 'red', score: 0, places: [[0, 0]] },
 *     { color: 'white', score: 0, places: [[3, 2]] },
 *   ],
 * };
 * const { conclusion } = explainXtree({ state, from: [0, 0], to: [3, 1] });
 * console.log(conclusion);
 * // => white moves [3,2] to [2,2]: NorthEast of [3,1] is the first neighbour that it can reach.
 * ```
 */
export function explainXtree(input: XtreeInput): XtreeExplanation {
  const { state, approaches } = findApproaches(input);
  const answer = firstMove(approaches);
  const chosen = approaches.find(({ moves }) => moves.length > 0);

  return {
    answer,
    state,
    neighbours: approaches.map((approach) => ({
      direction: approach.direction,
      position: approach.position,
      ...judge(state, approach, chosen),
    })),
    conclusion: conclude(state.players[0].color, input.to, chosen),
  };
}

function conclude(color: Color, to: Position, chosen: Approach | undefined): string {
  const target = formatPosition(to);
  if (!chosen) {
    return `${color} is next and can reach no neighbour of ${target}. `
      + 'Nobody is skipped, so the answer is false.';
  }
  const route = chosen.moves[0].map(formatPosition).join(' to ');
  return `${color} moves ${route}: `
    + `${chosen.direction} of ${target} is the first neighbour that it can reach.`;
}

function judge(
  state: State,
  approach: Approach,
  chosen: Approach | undefined,
): Pick<NeighbourVerdict, 'outcome' | 'reason'> {
  const { position, moves } = approach;
  // Without `rules`, any free tile takes a penguin.
  const notFree = whyNotPlace({ players: state.players, board: state.board }, position);
  if (notFree) return { outcome: 'not-free', reason: notFree.message };
  if (!chosen || moves.length === 0) {
    return { outcome: 'unreachable', reason: whyUnreachable(state, position) };
  }

  const origins = moves.map(([from]) => formatPosition(from));
  const reached = `${formatPosition(position)} can be reached from ${origins.join(' and ')}`;
  if (approach !== chosen) {
    return { outcome: 'later', reason: `${reached}, but ${chosen.direction} comes first` };
  }
  const tieBreak = `; the tie goes to ${origins[0]}, with the lowest row and then column`;
  return { outcome: 'chosen', reason: origins.length > 1 ? reached + tieBreak : reached };
}

const MOST_BLOCKS_NAMED = 6;

function whyUnreachable(state: State, position: Position): string {
  const { color, places } = state.players[0];
  const blocks: string[] = [];
  for (const from of places) {
    const illegal = whyNotMove(state, [from, position]);
    if (illegal?.code === 'blocked') blocks.push(illegal.message);
    if (blocks.length === MOST_BLOCKS_NAMED) break;
  }
  const cause = blocks.length > 0 ? blocks.join('; ') : `no ${color} penguin is in line with it`;
  return `${formatPosition(position)} is free, but ${cause}`;
}

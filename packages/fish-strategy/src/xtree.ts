import { unwrap } from '@proj/common/fish';
import { DIRECTIONS, gameTree, neighbour, samePosition } from '@proj/fish-core';
import type { Action, Direction, Move, Position, State } from '@proj/fish-core';
import { checkState } from './check-state.js';

/** A state, and a legal move of its first player. */
export interface XtreeInput {
  /** The state before the move. */
  readonly state: State;
  /** Where the move starts. */
  readonly from: Position;
  /** Where the move ends. */
  readonly to: Position;
}

/** One neighbour of the tile just moved to, and the next player's moves that land on it. */
export interface Approach {
  readonly direction: Direction;
  readonly position: Position;
  /** In tie-break order. */
  readonly moves: readonly Move[];
}

/**
 * Makes the first player's move from `from` to `to`, and returns the next player's move onto the
 * first neighbour of `to`, in direction order, that it can reach. Returns `false` if that player
 * can reach none: no player is skipped.
 *
 * Throws a `FishError` if the given move is illegal, or for a state that `parseState` refuses.
 *
 * @example
 * ```ts
 * import type { State } from '@proj/fish-core';
 * import { xtreeAnswer } from '@proj/fish-strategy';
 *
 * const state: State = {
 *   board: [[1, 2, 3], [4, 0, 2], [2, 5, 1], [3, 1, 2]],
 *   players: [
 *     { color: 'red', score: 0, places: [[0, 0]] },
 *     { color: 'white', score: 0, places: [[3, 2]] },
 *   ],
 * };
 * const reply = xtreeAnswer({ state, from: [0, 0], to: [3, 1] });
 * console.log(JSON.stringify(reply)); // => [[3,2],[2,2]]
 * ```
 */
export function xtreeAnswer(input: XtreeInput): Action {
  return firstMove(findApproaches(input).approaches);
}

/** The state after the given move, and the six approaches in direction order. */
export function findApproaches(
  { state, from, to }: XtreeInput,
): { state: State; approaches: Approach[] } {
  const afterMove = unwrap(gameTree(checkState(state, ['state'])).follow([from, to]));
  const replies = afterMove
    .mapSuccessors((_, action) => action)
    .filter((action) => action !== false);

  const approaches = DIRECTIONS.map((direction) => {
    const position = neighbour(to, direction);
    const moves = replies.filter((move) => samePosition(move[1], position));
    return { direction, position, moves };
  });
  return { state: afterMove.state, approaches };
}

export function firstMove(approaches: readonly Approach[]): Action {
  return approaches.flatMap(({ moves }) => moves).at(0) ?? false;
}

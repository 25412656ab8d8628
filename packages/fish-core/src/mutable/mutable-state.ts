import { parseState } from '../json/parse.js';
import { legalPlacements } from '../placement.js';
import { requireWhole, unwrap } from '../problem.js';
import type { State } from '../state.js';
import { ArrayState } from './array-state.js';
import type { MutableState, MutableStateOptions } from './types.js';

/**
 * Returns a copy of a state that makes and unmakes moves in place, for a search. It works on any
 * board and under either rules. Throws a `FishError` for a bad option, or for a state that has no
 * players or that `parseState` refuses.
 *
 * @example
 * ```ts
 * import { classicBoard, newGame } from '@proj/fish-core';
 * import { mutableState } from '@proj/fish-core/mutable';
 *
 * const game = mutableState(newGame(classicBoard(1), 2));
 * const moves = new Int32Array(game.maxMoves);
 * while (game.moves(moves) > 0) game.make(moves[0]);
 * console.log(game.isOver()); // => true
 *
 * while (game.ply > 0) game.unmake();
 * console.log(game.moves(moves)); // => 60
 * ```
 */
export function mutableState(state: State, options: MutableStateOptions = {}): MutableState {
  const valid = unwrap(parseState(state));
  const { penguins = usualPenguins(valid) } = options;
  requireWhole('penguins', penguins, 0);
  return new ArrayState(valid, placementsLeft(valid, penguins));
}

/** Every move scores, so nobody has moved if all scores are 0. */
function usualPenguins({ players }: State): number {
  return players.some(({ score }) => score > 0) ? 0 : 6 - players.length;
}

function placementsLeft(state: State, penguins: number): number {
  const { players } = state;
  // The first turn at which each player would already have enough.
  const turns = players.map(({ places }, index) =>
    index + players.length * Math.max(penguins - places.length, 0)
  );
  return Math.min(...turns, legalPlacements(state).length);
}

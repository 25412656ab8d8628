import { legalPlacements } from '@proj/fish-core';
import type { Position, State, Strategy } from '@proj/fish-core';
import { checkState } from './check-state.js';
import { maximin, requireDepth } from './maximin.js';
import { noTileLeft } from './no-tile-left.js';

/**
 * Returns the first tile that a penguin may be placed on, reading each row from left to right and
 * the rows from top to bottom.
 *
 * Throws a `FishError` if no tile is left, or for a state that `parseState` refuses.
 *
 * @example
 * ```ts
 * import { newGame } from '@proj/fish-core';
 * import { zigZagPlacement } from '@proj/fish-strategy';
 *
 * const state = newGame([[0, 1, 2], [1, 5, 1], [3, 1, 2], [1, 1, 4]], 2);
 * console.log(zigZagPlacement(state)); // => [ 0, 1 ]
 * ```
 */
export function zigZagPlacement(state: State): Position {
  return legalPlacements(checkState(state)).at(0) ?? noTileLeft();
}

/**
 * Returns the standard strategy, which places with `zigZagPlacement` and moves with `maximin` at
 * this depth.
 *
 * Throws a `FishError` for a depth that is not a whole number from 1 to 64. The strategy's `place`
 * throws a `FishError` if no tile is left, and both methods throw one for a state that `parseState`
 * refuses.
 *
 * @example
 * ```ts
 * import type { State } from '@proj/fish-core';
 * import { standardStrategy } from '@proj/fish-strategy';
 *
 * const state: State = {
 *   board: [[1, 2, 3], [4, 0, 2], [2, 5, 1], [3, 1, 2]],
 *   players: [
 *     { color: 'red', score: 0, places: [[0, 0]] },
 *     { color: 'white', score: 0, places: [[3, 2]] },
 *   ],
 * };
 * const strategy = standardStrategy({ depth: 2 });
 * console.log(JSON.stringify(strategy.move(state))); // => [[0,0],[2,1]]
 * ```
 */
export function standardStrategy({ depth }: { readonly depth: number }): Strategy {
  requireDepth(depth);
  return {
    place: zigZagPlacement,
    move: (state) => {
      const best = maximin(state, { depth });
      return best.kind === 'move' && best.move;
    },
  };
}

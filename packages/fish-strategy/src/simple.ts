import { fishAt, legalMoves, legalPlacements } from '@proj/fish-core';
import type { Position, State, Strategy } from '@proj/fish-core';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { checkState } from './check-state.js';
import { noTileLeft } from './no-tile-left.js';
import { requireSeed } from './seed.js';

/**
 * Returns a strategy that places on, and moves to, the tile with the most fish that it can. Ties go
 * to the first placement in reading order, or the move that `compareMoves` puts first.
 *
 * Its `place` throws a `FishError` if no tile is left, and both methods throw one for a state that
 * `parseState` refuses.
 *
 * @example
 * ```ts
 * import { newGame } from '@proj/fish-core';
 * import { greedyStrategy } from '@proj/fish-strategy';
 *
 * const state = newGame([[0, 1, 2], [1, 5, 1], [3, 1, 2], [1, 1, 4]], 2);
 * console.log(greedyStrategy().place(state)); // => [ 1, 1 ]
 * ```
 */
export function greedyStrategy(): Strategy {
  return choosing((tiles, { board }) => {
    const fish = tiles.map((tile) => fishAt(board, tile));
    return fish.indexOf(fish.reduce((a, b) => Math.max(a, b)));
  });
}

/**
 * Returns a strategy that picks any legal choice with equal chance. The same seed and the same
 * calls give the same choices.
 *
 * Throws a `FishError` for a seed that is not a whole number from 0 to 2^32 - 1. The strategy's
 * `place` throws a `FishError` if no tile is left, and both methods throw one for a state that
 * `parseState` refuses.
 *
 * @example
 * ```ts
 * import { newGame } from '@proj/fish-core';
 * import { randomStrategy } from '@proj/fish-strategy';
 *
 * const state = newGame([[0, 1, 2], [1, 5, 1], [3, 1, 2], [1, 1, 4]], 2);
 * const first = randomStrategy({ seed: 7 }).place(state);
 * const again = randomStrategy({ seed: 7 }).place(state);
 * console.log(String(first) === String(again)); // => true
 * ```
 */
export function randomStrategy({ seed }: { readonly seed: number }): Strategy {
  requireSeed(seed);
  const random = mersenne(seed);
  return choosing((tiles) => uniformInt(random, 0, tiles.length - 1));
}

/** `choose` gets the tiles that the choices end on, in tie-break order, and gives an index. */
function choosing(choose: (tiles: readonly Position[], state: State) => number): Strategy {
  return {
    place: (state) => {
      const tiles = legalPlacements(checkState(state));
      return tiles.length > 0 ? tiles[choose(tiles, state)] : noTileLeft();
    },
    move: (state) => {
      const moves = legalMoves(checkState(state));
      return moves.length > 0 && moves[choose(moves.map(([, to]) => to), state)];
    },
  };
}

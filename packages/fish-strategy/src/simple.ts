import { fishAt, legalMoves, legalPlacements } from '@proj/fish-core';
import type { Position, State, Strategy } from '@proj/fish-core';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { checkState } from './check-state.js';
import { noTileLeft } from './no-tile-left.js';
import { requireSeed } from './seed.js';

/** Places on, and moves to, the richest tile that it can. Ties go as for the standard strategy. */
export function greedyStrategy(): Strategy {
  return choosing((tiles, { board }) => {
    const fish = tiles.map((tile) => fishAt(board, tile));
    return fish.indexOf(fish.reduce((a, b) => Math.max(a, b)));
  });
}

/** Chooses evenly among all that is legal. The same seed and calls give the same choices. */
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

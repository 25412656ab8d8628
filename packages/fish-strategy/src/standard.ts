import { legalPlacements } from '@proj/fish-core';
import type { Position, State, Strategy } from '@proj/fish-core';
import { checkState } from './check-state.js';
import { maximin, requireDepth } from './maximin.js';
import { noTileLeft } from './no-tile-left.js';

/** The first legal tile, reading each row left to right and the rows top to bottom. */
export function zigZagPlacement(state: State): Position {
  return legalPlacements(checkState(state)).at(0) ?? noTileLeft();
}

/** Places by zig-zag and moves by maximin at this depth. */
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

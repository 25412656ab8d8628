import { lowestBit } from './bits.js';
import { type Cell, DIRECTION_COUNT } from './grid.js';
import type { MoveList } from './move-list.js';
import { packMove } from './move.js';
import type { EnginePosition } from './position.js';

/**
 * Adds to the list the legal placements or moves of the player in turn. With `isIncluded`, it adds
 * only the moves of the penguins that are marked there.
 */
export function generateMoves(
  position: EnginePosition,
  list: MoveList,
  isIncluded?: Uint8Array,
): void {
  if (position.placementsLeft > 0) {
    if (position.hasPenguinToPlace()) generatePlacements(position, list);
    return;
  }
  const end = position.endPenguin[position.turn];
  for (let penguin = position.firstPenguin[position.turn]; penguin < end; penguin++) {
    if (!isIncluded || isIncluded[penguin]) {
      generateSlides(position, list, position.places[penguin]);
    }
  }
}

/** Adds to the list the moves of the penguin on `from`. */
export function generateSlides(position: EnginePosition, list: MoveList, from: Cell): void {
  const { exits } = position.occupancy;
  const { neighbours } = position.grid;
  for (let open = exits[from]; open !== 0; open &= open - 1) {
    const direction = lowestBit(open);
    for (let to = from; exits[to] & (1 << direction);) {
      to = neighbours[to * DIRECTION_COUNT + direction];
      list.add(packMove(from, to));
    }
  }
}

function generatePlacements(position: EnginePosition, list: MoveList): void {
  const { wall } = position.grid;
  for (let cell = 0; cell < wall; cell++) {
    if (position.isStartingTile(cell)) list.add(packMove(wall, cell));
  }
}

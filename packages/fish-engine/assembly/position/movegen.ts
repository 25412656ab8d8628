import { Ints } from '../support/slice';
import { packMove } from './move';
import { MoveList } from './move-list';
import { Cell } from './numbering';
import { Position } from './position';

/**
 * Adds to the list the legal placements or moves of the player in turn. With `isIncluded`, it adds
 * only the moves of the penguins that are marked there.
 */
export function generateMoves(
  position: Position,
  list: MoveList,
  isIncluded: Ints<u8> | null = null,
): void {
  if (position.isPlacing) {
    if (position.hasPenguinToPlace()) generatePlacements(position, list);
    return;
  }
  const end = position.endPenguin[position.turn];
  for (let penguin = position.firstPenguin[position.turn]; penguin < end; penguin++) {
    if (isIncluded === null || isIncluded[penguin]) {
      generateSlides(position, list, position.places[penguin]);
    }
  }
}

/** Whether the player in turn has a legal placement or move. */
export function hasMove(position: Position): bool {
  if (position.isPlacing) return position.hasPenguinToPlace();
  const end = position.endPenguin[position.turn];
  for (let penguin = position.firstPenguin[position.turn]; penguin < end; penguin++) {
    if (position.exits[position.places[penguin]] !== 0) return true;
  }
  return false;
}

/** Adds to the list the moves of the penguin on `from`. */
export function generateSlides(position: Position, list: MoveList, from: Cell): void {
  const exits = position.exits;
  for (let open = exits[from]; open !== 0; open &= open - 1) {
    const direction = ctz(open);
    for (let to = from; exits[to] & (1 << direction);) {
      to = position.grid.neighbours.of(to, direction);
      list.add(packMove(from, to));
    }
  }
}

function generatePlacements(position: Position, list: MoveList): void {
  const wall = position.grid.wall;
  for (let cell = 0; cell < wall; cell++) {
    if (position.isStartingTile(cell)) list.add(packMove(wall, cell));
  }
}

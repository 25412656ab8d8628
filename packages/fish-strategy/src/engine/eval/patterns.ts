// A penguin's surroundings, as one of a few numbered patterns. An exit is a free neighbour, and it
// is safe if no other player can slide there next.
import { ARC_COUNT, EXIT_COUNT } from '../position/grid.js';

export const EXIT_PATTERNS = 22;
export const ROOM_PATTERNS = 20;

/** By the number of exits: its first pattern. */
const FIRST_EXIT_PATTERN = Uint8Array.of(0, 0, 2, 8, 14, 20, 20);

/** By a number of tiles within two steps: how much room that is. */
const ROOM_CLASS = Uint8Array.of(0, 0, 0, 0, 1, 1, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 4, 4);

/** The same for those that are one player's territory. */
const SHARE_CLASS = Uint8Array.of(0, 1, 1, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3);

/** By how many exits there are, how many are safe, and whether they are all side by side. */
export function exitPattern(exits: number, safeExits: number): number {
  const count = EXIT_COUNT[exits];
  const first = FIRST_EXIT_PATTERN[count];
  if (count >= 5) return first + (safeExits >= 3 ? 1 : 0);
  return first + Math.min(safeExits, 2) + (ARC_COUNT[exits] > 1 ? 3 : 0);
}

/** By the free tiles within two steps, and how many of those are its player's slide territory. */
export function roomPattern(tiles: number, ownTiles: number): number {
  return 4 * ROOM_CLASS[tiles] + SHARE_CLASS[ownTiles];
}

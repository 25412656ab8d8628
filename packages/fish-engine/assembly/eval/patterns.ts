// A penguin's surroundings, as one of a few numbered patterns. An exit is a free neighbour, and it
// is safe if no other player can slide there next.
import { arcCount, DIRECTION_COUNT } from '../position/directions';
import { Ints } from '../support/slice';

export const EXIT_PATTERNS = 22;
export const ROOM_PATTERNS = 20;

/** By the number of exits: its first pattern. */
const FIRST_EXIT_PATTERN = Ints.of<u8>([0, 0, 2, 8, 14, 20, 20]);

/** By a number of tiles within two steps: how much room that is. */
const ROOM_CLASS = Ints.of<u8>([0, 0, 0, 0, 1, 1, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 4, 4]);

/** The same for those that are one player's territory. */
const SHARE_CLASS = Ints.of<u8>([0, 1, 1, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3]);

const EXIT_PATTERN = tabulateExitPatterns();

/** By how many exits there are, how many are safe, and whether they are all side by side. */
export function exitPattern(exits: i32, safeExits: i32): i32 {
  return EXIT_PATTERN[64 * safeExits + exits];
}

/** By the free tiles within two steps, and how many of those are its player's slide territory. */
export function roomPattern(tiles: i32, ownTiles: i32): i32 {
  return 4 * ROOM_CLASS[tiles] + SHARE_CLASS[ownTiles];
}

function tabulateExitPatterns(): Ints<u8> {
  const table = Ints.zeroed<u8>(64 * (DIRECTION_COUNT + 1));
  for (let safeExits = 0; safeExits <= DIRECTION_COUNT; safeExits++) {
    for (let exits = 0; exits < 64; exits++) {
      const count = popcnt(exits);
      const variant = count >= 5
        ? i32(safeExits >= 3)
        : min(safeExits, 2) + (arcCount(exits) > 1 ? 3 : 0);
      table[64 * safeExits + exits] = FIRST_EXIT_PATTERN[count] + variant;
    }
  }
  return table;
}

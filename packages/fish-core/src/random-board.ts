import { raise, requireWhole } from '@proj/common/fish';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { allPositions, fillBoard, HOLE, requireDimensions } from './board.js';
import type { Board, BoardSize } from './board.js';
import { MAX_FISH } from './limits.js';
import { formatPosition, type Position } from './position.js';
import { requireSeed } from './seed.js';

/** What `randomBoard` is to make. */
export interface RandomBoardOptions extends BoardSize {
  /** From 0 to 2^32 - 1. The same options give the same board on every machine. */
  readonly seed: number;
  /** Where the holes are, or how many to scatter. None by default. */
  readonly holes?: number | readonly Position[];
  /** At least this many tiles hold exactly one fish. */
  readonly minOneFishTiles?: number;
  /** The richest a tile may be: 5 by default. */
  readonly maxFish?: number;
}

/**
 * Returns a board with random fish, and with the holes that were asked for. Throws a `FishError` if
 * an option is out of range.
 */
export function randomBoard(options: RandomBoardOptions): Board {
  const { seed, holes = 0, minOneFishTiles = 0, maxFish = MAX_FISH } = options;
  requireDimensions(options);
  const random = seeded(seed);
  requireWhole('maxFish', maxFish, 1, MAX_FISH);

  const tiles = withoutHoles(shuffled(allPositions(options).map(formatPosition), random), holes);
  requireWhole('minOneFishTiles', minOneFishTiles, 0, tiles.length);

  const fish = new Map(
    tiles.map((
      tile,
      index,
    ) => [tile, index < minOneFishTiles ? 1 : uniformInt(random, 1, maxFish)]),
  );
  return fillBoard(options, (position) => fish.get(formatPosition(position)) ?? HOLE);
}

const CLASSIC_SIZE = { rows: 15, columns: 4 };
const CLASSIC_TILES = [30, 20, 10].flatMap((count, kind) => Array<number>(count).fill(kind + 1));

/**
 * Returns the board game's 60 tiles in 15 rows of 4, shuffled by the seed: 30 have one fish, 20
 * have two and 10 have three. Throws a `FishError` unless the seed is a whole number from 0 to 2^32
 * - 1.
 */
export function classicBoard(seed: number): Board {
  const tiles = shuffled(CLASSIC_TILES, seeded(seed));
  return fillBoard(CLASSIC_SIZE, () => tiles.pop() ?? HOLE);
}

function seeded(seed: number): RandomGenerator {
  requireSeed(seed);
  return mersenne(seed);
}

function withoutHoles(tiles: string[], holes: number | readonly Position[]): string[] {
  if (typeof holes === 'number') {
    requireWhole('holes', holes, 0, tiles.length);
    return tiles.slice(holes);
  }
  const onBoard = new Set(tiles);
  const unwanted = new Set(
    holes.map(formatPosition).map((hole, index) => {
      if (!onBoard.has(hole)) raise('off-board', `${hole} is off the board`, ['holes', index]);
      return hole;
    }),
  );
  return tiles.filter((tile) => !unwanted.has(tile));
}

function shuffled<T>(items: readonly T[], random: RandomGenerator): T[] {
  return items
    .map((item) => ({ item, lot: random.next() }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ item }) => item);
}

import { COLORS, type State } from '@proj/fish-core';
import fc from 'fast-check';

type Range = readonly [number, number];

export interface Crowding {
  readonly players: Range;
  readonly penguins: Range;
  readonly rows: Range;
  readonly columns: Range;
  /** The most free tiles that are left. The others become holes. */
  readonly free?: number;
}

/** Equal tiles, nearly equal ones, the board game's mix, and any fish at all. */
const MIXES = [
  [2],
  [1],
  [1, 1, 1, 1, 1, 1, 1, 2],
  [3, 3, 3, 3, 3, 1],
  [1, 1, 1, 2, 2, 3],
  [1, 2, 3, 4, 5],
];

const between = ([min, max]: Range) => fc.noBias(fc.integer({ min, max }));

/**
 * States in which the penguins get in each other's way: placed in zig-zag order or at random, on
 * boards that are full or riddled with holes, so that some players are stuck or soon will be.
 */
export function crowdedState(crowding: Crowding): fc.Arbitrary<State> {
  const most = crowding.rows[1] * crowding.columns[1];
  const dice = fc.noBias(fc.array(fc.nat(9999), { minLength: most, maxLength: most }));
  return fc.record({
    players: between(crowding.players),
    penguins: between(crowding.penguins),
    rows: between(crowding.rows),
    columns: between(crowding.columns),
    mix: fc.noBias(fc.constantFrom(...MIXES)),
    holesInTen: fc.noBias(fc.constantFrom(0, 0, 1, 3)),
    isZigZag: fc.noBias(fc.boolean()),
    fishDice: dice,
    holeDice: dice,
    placeDice: dice,
  }).map(({ players, penguins, rows, columns, mix, holesInTen, isZigZag, ...rolls }) => {
    const tiles = Array.from({ length: rows * columns }, (_, tile) => tile)
      .filter((tile) => rolls.holeDice[tile] % 10 >= holesInTen);
    if (!isZigZag) tiles.sort((a, b) => rolls.placeDice[a] - rolls.placeDice[b]);
    const placed = tiles.slice(0, players * penguins);
    const placeOf = (tile: number) => [Math.floor(tile / columns), tile % columns] as const;

    const board = Array.from({ length: rows }, () => Array<number>(columns).fill(0));
    for (const tile of tiles.slice(0, placed.length + (crowding.free ?? most))) {
      const [row, column] = placeOf(tile);
      board[row][column] = mix[rolls.fishDice[tile] % mix.length];
    }
    return {
      board,
      players: COLORS.slice(0, players).map((color, seat) => ({
        color,
        score: 0,
        places: placed.filter((_, index) => index % players === seat).map(placeOf),
      })),
    };
  });
}

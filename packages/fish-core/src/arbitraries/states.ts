import fc from 'fast-check';
import { type Board, HOLE } from '../board.js';
import { MAX_FISH, MAX_PLAYERS, MIN_PLAYERS } from '../limits.js';
import { legalPlacements } from '../placement.js';
import { COLORS, type State } from '../state.js';

/** The least and the most of something, both included. */
export type Bounds = readonly [min: number, max: number];

/** Limits on generated boards. */
export interface BoardConstraints {
  /** 1 to 5 by default. */
  readonly rows?: Bounds;
  /** The length of the longest row: 1 to 5 by default. */
  readonly columns?: Bounds;
}

/** Limits on generated states. */
export interface StateConstraints extends BoardConstraints {
  /** 2 to 4 by default. */
  readonly players?: Bounds;
  /** Penguins for each player, as far as the tiles go: 1 to 4 by default. */
  readonly penguins?: Bounds;
}

/**
 * Returns an arbitrary of boards with none, some or many holes, often with ragged rows or few kinds
 * of tile.
 */
export function arbitraryBoard(constraints: BoardConstraints = {}): fc.Arbitrary<Board> {
  return fc
    .record({
      rows: within(constraints.rows ?? [1, 5]),
      columns: within(constraints.columns ?? [1, 5]),
      maxFish: within([1, MAX_FISH]),
      holesInTen: fc.constantFrom(0, 1, 2, 4),
      isRagged: fc.boolean(),
    })
    .chain(({ rows, columns, maxFish, holesInTen, isRagged }) => {
      const tile = fc.oneof(
        { arbitrary: within([1, maxFish]), weight: 10 - holesInTen },
        { arbitrary: fc.constant(HOLE), weight: holesInTen },
      );
      const full = exactly(columns, tile);
      const short = fc.array(tile, { maxLength: columns });
      const row = isRagged ? fc.oneof(full, full, full, short) : full;
      return fc
        .tuple(exactly(rows - 1, row), full, within([0, rows - 1]))
        .map(([others, longest, index]) => others.toSpliced(index, 0, longest));
    });
}

/** Valid states, with the colours in any order. Small boards make stuck players common. */
export function arbitraryState(constraints: StateConstraints = {}): fc.Arbitrary<State> {
  const [minPlayers, maxPlayers] = constraints.players ?? [MIN_PLAYERS, MAX_PLAYERS];
  const [minLength, maxLength] = constraints.penguins ?? [1, 4];
  const seat = fc.record({
    score: fc.nat(30),
    picks: fc.array(fc.nat(), { minLength, maxLength }),
  });
  const colors = fc.shuffledSubarray([...COLORS], { minLength: minPlayers, maxLength: maxPlayers });

  return fc
    .tuple(arbitraryBoard(constraints), colors, exactly(MAX_PLAYERS, seat))
    .map(([board, order, seats]) => {
      const free = legalPlacements({ players: [], board });
      const players = order.flatMap((color, index) =>
        seats.slice(index, index + 1).map(({ score, picks }) => ({
          color,
          score,
          places: picks.flatMap((pick) => free.splice(pick % free.length, 1)),
        }))
      );
      return { players, board };
    });
}

export function within([min, max]: Bounds): fc.Arbitrary<number> {
  return fc.integer({ min, max });
}

export function exactly<T>(length: number, item: fc.Arbitrary<T>): fc.Arbitrary<T[]> {
  return fc.array(item, { minLength: length, maxLength: length });
}

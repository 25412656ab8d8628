import fc from 'fast-check';
import { type Board, fishAt, HOLE } from '../board.js';
import { MAX_FISH } from '../limits.js';
import { Occupancy } from '../occupancy.js';
import { DIRECTIONS, neighbour, type Position, samePosition } from '../position.js';
import type { State } from '../state.js';

/** The least and the most of something, both included. */
export type Bounds = readonly [min: number, max: number];

/** Limits on generated boards. */
export interface BoardConstraints {
  /** 1 to 5 by default. */
  readonly rows?: Bounds;
  /** The length of the longest row: 1 to 5 by default. */
  readonly columns?: Bounds;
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

/** The tiles without which the penguins on these places are stuck. */
export function moat(state: State, places: readonly Position[]): Position[] {
  const occupancy = new Occupancy(state);
  return places
    .flatMap((place) => DIRECTIONS.map((direction) => neighbour(place, direction)))
    .filter((position) => occupancy.isFree(position));
}

export function withHoles(board: Board, holes: readonly Position[]): Board {
  return board.map((tiles, row) =>
    tiles.map((_, column) =>
      holes.some((hole) => samePosition(hole, [row, column])) ? HOLE : fishAt(board, [row, column])
    )
  );
}

export function within([min, max]: Bounds): fc.Arbitrary<number> {
  return fc.integer({ min, max });
}

export function exactly<T>(length: number, item: fc.Arbitrary<T>): fc.Arbitrary<T[]> {
  return fc.array(item, { minLength: length, maxLength: length });
}

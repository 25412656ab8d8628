import { requireWhole } from '@proj/common/fish';
import fc from 'fast-check';
import { allPositions, type Board, type BoardSize, fillBoard, HOLE } from '../board.js';
import { MAX_DEPTH, MAX_FISH, MAX_PLAYERS, MIN_PLAYERS } from '../limits.js';
import type { Position } from '../position.js';
import { COLORS, penguinsPerPlayer, type State } from '../state.js';
import { exactly, moat, withHoles, within } from './boards.js';

/** Limits on generated inputs. The defaults are the limits of the course. */
export interface InputConstraints {
  /** The most tiles, holes included, from 12 to 400: 25 by default. */
  readonly maxTiles?: number;
  /** 2 by default. */
  readonly maxDepth?: number;
  /** One to four players with one to five penguins, and not just 6 - N for each of two to four. */
  readonly anyPenguins?: boolean;
}

export function withDefaults(constraints: InputConstraints): Required<InputConstraints> {
  const { maxTiles = 25, maxDepth = 2, anyPenguins = false } = constraints;
  requireWhole('maxTiles', maxTiles, 12, 400);
  requireWhole('maxDepth', maxDepth, 1, MAX_DEPTH);
  return { maxTiles, maxDepth, anyPenguins };
}

/** Ten tiles leave three players a move. Most boards are as large as allowed, to have room for play. */
function arbitrarySize(maxTiles: number): fc.Arbitrary<BoardSize> {
  const any = allPositions({ rows: maxTiles, columns: maxTiles })
    .map(([row, column]) => ({ rows: row + 1, columns: column + 1 }))
    .filter(({ rows, columns }) => rows * columns >= 10 && rows * columns <= maxTiles);
  const roomy = any.filter(({ rows, columns }) =>
    rows >= columns && (rows + 1) * columns > maxTiles
  );
  const oneOf = (some: BoardSize[]): fc.Arbitrary<BoardSize> => fc.constantFrom(...some);
  return fc.oneof({ arbitrary: oneOf(roomy), weight: 3 }, { arbitrary: oneOf(any), weight: 1 });
}

/** States that favour the hard corners: equal tiles, which make ties, holes and stuck players. */
export function arbitraryLayout(
  { maxTiles, anyPenguins }: Required<InputConstraints>,
): fc.Arbitrary<State> {
  return fc.tuple(
    arbitrarySize(maxTiles),
    within([anyPenguins ? 1 : MIN_PLAYERS, MAX_PLAYERS]),
    fc.constantFrom(1, 2, 3, MAX_FISH),
  )
    .chain(([size, count, maxFish]) => {
      const tiles = allPositions(size);
      const penguins = anyPenguins ? within([1, 5]) : fc.constant(penguinsPerPlayer(count));
      return fc.record({
        fish: exactly(tiles.length, within([1, maxFish])),
        spots: fc.shuffledSubarray(tiles, { minLength: tiles.length }),
        colors: fc.shuffledSubarray([...COLORS], { minLength: count, maxLength: count }),
        seats: exactly(count, fc.record({ score: fc.nat(20), penguins })),
        holeShare: fc.constantFrom(0, 0, 0, 0.1, 0.2, 0.4),
        stranded: fc.constantFrom(undefined, undefined, undefined, undefined, undefined, 0, 1, 1),
        // How much is cut off each row. A short first row fools whoever takes the width from it.
        cuts: fc.option(exactly(size.rows, fc.constantFrom(0, 0, 0, 1, 1, 2)), { freq: 2 }),
      }).map(({ fish, spots, colors, seats, holeShare, stranded, cuts }) => {
        const isCut = ([row, column]: Position): boolean =>
          column >= size.columns - (cuts?.[row] ?? 0);
        // Penguins take the tiles to be cut only if there are no others.
        const free = spots.toSorted((a, b) => Number(isCut(a)) - Number(isCut(b)));
        const players = colors.map((color, seat) => ({
          color,
          score: seats[seat]?.score ?? 0,
          places: free.splice(0, seats[seat]?.penguins),
        }));
        const full = {
          players,
          board: fillBoard(size, ([row, column]) => fish[row * size.columns + column] ?? 1),
        };
        const holes = [
          ...free.filter(isCut),
          ...free.slice(0, Math.ceil(holeShare * free.length)),
          ...moat(full, stranded === undefined ? [] : players[stranded]?.places ?? []),
        ];
        const board = withHoles(full.board, holes);
        return { players, board: cuts ? ragged(board) : board };
      });
    });
}

function ragged(board: Board): Board {
  return board.map((tiles) => tiles.slice(0, tiles.findLastIndex((fish) => fish !== HOLE) + 1));
}

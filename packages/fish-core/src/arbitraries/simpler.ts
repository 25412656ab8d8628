import {
  allPositions,
  type Board,
  type BoardSize,
  boardSize,
  fishAt,
  HOLE,
  padBoard,
} from '../board.js';
import { Occupancy } from '../occupancy.js';
import { halfSteps, type Position, samePosition } from '../position.js';
import { COLORS, penguinsPerPlayer, type Player, type State } from '../state.js';

/** A state, and the other positions that an input names. */
export interface Layout {
  readonly state: State;
  readonly marks: readonly Position[];
}

/**
 * Layouts that are each one step simpler, the boldest steps first. Some may be invalid. Unless
 * `anyPenguins`, each of N players keeps 6 - N penguins, since a harness may count on that.
 */
export function simplerLayouts(layout: Layout, anyPenguins: boolean): Layout[] {
  const { state, marks } = layout;
  const { players, board } = state;
  const withPlayers = (others: readonly Player[]): Layout => ({
    marks,
    state: { ...state, players: others },
  });
  const withBoard = (other: Board): Layout => ({ marks, state: { ...state, board: other } });
  const unchanged = JSON.stringify(withBoard(board));
  return [
    ...(anyPenguins ? fewerPenguins(players) : asTwoPlayers(players)).map(withPlayers),
    ...windowsOf(boardSize(board)).flatMap((window) => cropped(layout, window)),
    withPlayers(players.map((player) => ({ ...player, score: 0 }))),
    withPlayers(
      players.map((player, seat) => ({ ...player, color: COLORS[seat] ?? player.color })),
    ),
    ...plainerBoards(state).map(withBoard),
  ].filter((other) => JSON.stringify(other) !== unchanged);
}

function fewerPenguins(players: readonly Player[]): Player[][] {
  return [
    ...players.length > 1 ? players.map((_, seat) => players.toSpliced(seat, 1)) : [],
    ...players.flatMap((player, seat) =>
      player.places.length > 1
        ? player.places.map((_, index) =>
          players.with(seat, { ...player, places: player.places.toSpliced(index, 1) })
        )
        : []
    ),
  ];
}

/** The first two players take over the others' penguins, in either order. */
function asTwoPlayers(players: readonly Player[]): Player[][] {
  const spare = players.slice(2).flatMap(({ places }) => places);
  return (spare.length > 0 ? [spare, spare.toReversed()] : []).map((left) =>
    players.slice(0, 2).map((player) => ({
      ...player,
      places: [...player.places, ...left.splice(0, penguinsPerPlayer(2) - player.places.length)],
    }))
  );
}

function plainerBoards(state: State): Board[] {
  const { board } = state;
  const occupancy = new Occupancy(state);
  const withTile = ([row, column]: Position, fish: number): Board =>
    board.with(row, board[row]?.with(column, fish) ?? []);
  return [
    padBoard(board),
    board.map((tiles) => tiles.map((fish) => Math.min(fish, 1))),
    ...allPositions(occupancy.size).flatMap((
      position,
    ) => [
      ...occupancy.isFree(position) ? [withTile(position, HOLE)] : [],
      ...fishAt(board, position) > 1 ? [withTile(position, 1)] : [],
    ]),
  ];
}

/** `left` is in half steps. `top + left` is even, so that neighbours stay neighbours. */
interface Window extends BoardSize {
  readonly top: number;
  readonly left: number;
}

function windowsOf({ rows, columns }: BoardSize): Window[] {
  return [
    { top: 0, left: 0, rows: rows - 1, columns },
    { top: 0, left: 0, rows, columns: columns - 1 },
    { top: 0, left: 2, rows, columns: columns - 1 },
    { top: 2, left: 0, rows: rows - 2, columns },
    { top: 1, left: 1, rows: rows - 1, columns },
    { top: 1, left: -1, rows: rows - 1, columns },
  ].filter((window) => window.rows > 0 && window.columns > 0);
}

/** The part of a layout in a window. Penguins outside it move to holes, or else to free tiles. */
function cropped({ state, marks }: Layout, window: Window): Layout[] {
  const { top, left } = window;
  const inWindow = (
    position: Position,
  ): Position => [position[0] - top, (halfSteps(position) - left) >> 1];
  const outside = (
    position: Position,
  ): Position => [position[0] + top, (halfSteps(position) + left) >> 1];
  const spots = allPositions(window);
  const taken = [...marks, ...state.players.flatMap(({ places }) => places)].map(inWindow);
  const isInside = (position: Position): boolean =>
    spots.some((spot) => samePosition(spot, position));
  if (!marks.map(inWindow).every(isInside)) return [];

  const vacant = spots
    .filter((spot) => !taken.some((position) => samePosition(position, spot)))
    .sort((a, b) =>
      Math.sign(fishAt(state.board, outside(a))) - Math.sign(fishAt(state.board, outside(b)))
    );
  const homeless = taken.filter((position) => !isInside(position)).length;
  if (homeless > vacant.length) return [];

  return (homeless > 0 ? [vacant, vacant.toReversed()] : [vacant]).map((homes) => {
    const players = state.players.map((player) => ({
      ...player,
      places: player.places.map(inWindow).flatMap((place) =>
        isInside(place) ? [place] : homes.splice(0, 1)
      ),
    }));
    const hasPenguin = (spot: Position): boolean =>
      players.some(({ places }) => places.some((place) => samePosition(place, spot)));
    const board = Array.from({ length: window.rows }, (_, row) => {
      const tiles = spots.filter((spot) => spot[0] === row).map((spot) => {
        const [oldRow, oldColumn] = outside(spot);
        const fish = state.board[oldRow]?.[oldColumn];
        return hasPenguin(spot) ? fish || 1 : fish;
      });
      // A short row stays short, in case that is the cause.
      return tiles.slice(0, tiles.findLastIndex((fish) => fish !== undefined) + 1).map((fish) =>
        fish ?? HOLE
      );
    });
    return { marks: marks.map(inWindow), state: { players, board } };
  });
}

import { isRecord } from '@proj/common';
import { unwrap } from '@proj/common/fish';
import { COLORS, MAX_TILES, parseState, type Path, type State } from '@proj/fish-core';

const MAX_FISH = 5;

// The quick check leaves larger scores, and more penguins, to the parser.
const MAX_USUAL_SCORE = 2 ** 30;
const MAX_USUAL_PENGUINS = 64;

/** Up to this size, checking every tile costs about as much as a shallow search. */
const MAX_SMALL_TILES = 400;

/**
 * Returns a state that is safe to search, or throws the problem that `parseState` finds with it.
 * Parsing takes much longer than a shallow search, so a state that is plainly valid skips it.
 */
export function checkState(state: State, path?: Path): State {
  return isPlainlyValid(state, isBoard) ? state : unwrap(parseState(state), path);
}

/**
 * As `checkState`, but leaves the tiles of a large board for `checkedFish` to check as they are
 * read. A shallow search looks at few of them.
 */
export function checkStateLazily(state: State): State {
  return isPlainlyValid(state, isLargeOrBoard) ? state : unwrap(parseState(state));
}

/** The fish at a place, or 0 off the board. Refuses the state if what lies there is no tile. */
export function checkedFish(state: State, row: number, column: number): number {
  if (row < 0 || row >= state.board.length || column < 0) return 0;
  const tiles: unknown = state.board[row];
  if (isList(tiles)) {
    const fish = column < tiles.length ? tiles[column] : 0;
    if (isWholeUpTo(fish, MAX_FISH)) return fish;
  }
  return unwrap(parseState(state)).board[row][column];
}

/** True only if `parseState` would accept the state. False says nothing. */
function isPlainlyValid(state: unknown, isBoardValid: typeof isBoard): boolean {
  if (!isRecord(state)) return false;
  const { board, players, rules } = state;
  return (rules === undefined || rules === 'classic') && isBoardValid(board)
    && arePlayers(players, board);
}

function isLargeOrBoard(board: unknown): board is unknown[] {
  if (!isList(board) || !isList(board[0])) return isBoard(board);
  const tiles = board.length * board[0].length;
  return (tiles > MAX_SMALL_TILES && tiles <= MAX_TILES) || isBoard(board);
}

function isBoard(board: unknown): board is unknown[] {
  if (!isList(board)) return false;
  for (let row = 0; row < board.length; row++) {
    const tiles = board[row];
    if (!isList(tiles) || board.length * Math.max(tiles.length, 1) > MAX_TILES) return false;
    for (let column = 0; column < tiles.length; column++) {
      if (!isWholeUpTo(tiles[column], MAX_FISH)) return false;
    }
  }
  return true;
}

function arePlayers(players: unknown, board: unknown[]): boolean {
  if (!isList(players)) return false;
  const colors: readonly unknown[] = COLORS;
  const seenTiles: number[] = [];
  let seenColors = 0;
  for (const player of players) {
    if (!isRecord(player)) return false;
    const { color, score, places } = player;
    const colorIndex = colors.indexOf(color);
    if (colorIndex < 0 || seenColors & (1 << colorIndex)) return false;
    seenColors |= 1 << colorIndex;
    if (!isWholeUpTo(score, MAX_USUAL_SCORE) || !isList(places)) return false;
    for (const place of places) {
      if (!isOnTile(place, board)) return false;
      const tile = place[0] * MAX_TILES + place[1];
      if (seenTiles.includes(tile) || seenTiles.push(tile) > MAX_USUAL_PENGUINS) return false;
    }
  }
  return true;
}

function isOnTile(place: unknown, board: unknown[]): place is [number, number] {
  if (!isList(place) || place.length !== 2) return false;
  const row = place[0];
  const column = place[1];
  if (!isWholeUpTo(row, board.length - 1)) return false;
  const tiles = board[row];
  if (!isList(tiles) || !isWholeUpTo(column, Math.min(tiles.length, MAX_TILES) - 1)) return false;
  return isWholeUpTo(tiles[column], MAX_FISH) && tiles[column] > 0;
}

function isWholeUpTo(value: unknown, max: number): value is number {
  return typeof value === 'number' && (value | 0) === value && value >= 0 && value <= max;
}

function isList(value: unknown): value is unknown[] {
  return Array.isArray(value);
}

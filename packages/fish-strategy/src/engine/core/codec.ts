import type { Action, Move, Position } from '@proj/fish-core';
import type { Tile, TileMove } from '@proj/fish-engine';
import type { RankedChoice } from '../analysis.js';

const SKIP: TileMove = 0;
const OFF_BOARD: Tile = 0xffff;

/** Converts between the public form of one kind of choice and the core's. */
export interface Codec<T> {
  readonly pack: (choice: T, columns: number) => TileMove;
  readonly describe: (
    line: TileMove[],
    columns: number,
  ) => Pick<RankedChoice<T>, 'choice' | 'line'>;
}

export const MOVES: Codec<Move> = {
  pack: ([from, to], columns) => tileOf(from, columns) << 16 | tileOf(to, columns),
  describe: (line, columns) => ({
    choice: moveOf(line[0], columns),
    line: line.map((move): Action => move !== SKIP && moveOf(move, columns)),
  }),
};

export const PLACEMENTS: Codec<Position> = {
  pack: (position, columns) => OFF_BOARD << 16 | tileOf(position, columns),
  describe: (line, columns) => ({
    choice: landingOf(line[0], columns),
    line: line.filter((move) => move !== SKIP).map((move) => landingOf(move, columns)),
  }),
};

export function tileOf([row, column]: Position, columns: number): Tile {
  return row * columns + column;
}

function positionOf(tile: Tile, columns: number): Position {
  return [Math.floor(tile / columns), tile % columns];
}

function landingOf(move: TileMove, columns: number): Position {
  return positionOf(move & 0xffff, columns);
}

function moveOf(move: TileMove, columns: number): Move {
  return [positionOf(move >>> 16, columns), landingOf(move, columns)];
}

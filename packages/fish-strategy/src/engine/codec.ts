import type { Action, Move, Position } from '@proj/fish-core';
import type { RankedChoice } from './analysis.js';
import type { Grid } from './position/grid.js';
import { fromOf, NO_MOVE, type PackedMove, packMove, toOf } from './position/move.js';

/** Converts between the public form of one kind of choice and the engine's own. */
export interface Codec<T> {
  readonly pack: (grid: Grid, choice: T) => PackedMove;
  readonly describe: (grid: Grid, line: PackedMove[]) => Pick<RankedChoice<T>, 'choice' | 'line'>;
}

export const MOVES: Codec<Move> = {
  pack: (grid, [from, to]) => packMove(grid.cellAt(...from), grid.cellAt(...to)),
  describe: (grid, line) => ({
    choice: moveOf(grid, line[0]),
    line: line.map((move): Action => move !== NO_MOVE && moveOf(grid, move)),
  }),
};

export const PLACEMENTS: Codec<Position> = {
  pack: (grid, position) => packMove(grid.wall, grid.cellAt(...position)),
  describe: (grid, line) => ({
    choice: grid.positionOf(toOf(line[0])),
    line: line.filter((move) => move !== NO_MOVE).map((move) => grid.positionOf(toOf(move))),
  }),
};

function moveOf(grid: Grid, move: PackedMove): Move {
  return [grid.positionOf(fromOf(move)), grid.positionOf(toOf(move))];
}

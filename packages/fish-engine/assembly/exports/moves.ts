// The host names a move by two tiles in one number, with `OFF_BOARD` as the start of a placement.
import { Grid } from '../position/grid';
import { fromOf, Move, NO_MOVE, packMove, toOf } from '../position/move';

const OFF_BOARD = 0xffff;

export function importMove(grid: Grid, tiles: i32): Move {
  const from = tiles >>> 16;
  return packMove(from === OFF_BOARD ? grid.wall : grid.cellOf(from), grid.cellOf(tiles & 0xffff));
}

export function exportMove(grid: Grid, move: Move): i32 {
  if (move === NO_MOVE) return NO_MOVE;
  const from = fromOf(move) === grid.wall ? OFF_BOARD : grid.tiles[fromOf(move)];
  return (from << 16) | grid.tiles[toOf(move)];
}

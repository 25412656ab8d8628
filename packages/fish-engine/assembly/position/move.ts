import { Cell } from './numbering';

/** Two cells in one number. A placement is a move that comes from `Grid.wall`. */
export type Move = i32;

export const NO_MOVE: Move = 0;

export function packMove(from: Cell, to: Cell): Move {
  return (from << 14) | to;
}

export function fromOf(move: Move): Cell {
  return move >> 14;
}

export function toOf(move: Move): Cell {
  return move & 0x3fff;
}

import type { Cell } from './grid.js';

/** A move as two cells in one number. A placement is a move that comes from `Grid.wall`. */
export type PackedMove = number;

export const NO_MOVE: PackedMove = 0;

export const packMove = (from: Cell, to: Cell): PackedMove => (from << 14) | to;
export const fromOf = (move: PackedMove): Cell => move >> 14;
export const toOf = (move: PackedMove): Cell => move & 0x3fff;

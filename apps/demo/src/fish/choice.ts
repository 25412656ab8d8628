import type { Move, Position } from '@proj/fish-core';

export type Choice = Position | Move;

export function isMove(choice: Choice): choice is Move {
  return typeof choice[0] !== 'number';
}

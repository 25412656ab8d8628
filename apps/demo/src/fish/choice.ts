import type { Color, Move, Position } from '@proj/fish-core';
import type { GameEvent } from '@proj/fish-referee';

export type Choice = Position | Move;

export function isMove(choice: Choice): choice is Move {
  return typeof choice[0] !== 'number';
}

/** A player's choice among these events, while it is the only one. A skip is no choice. */
export function choiceTried(player: Color, events: readonly GameEvent[]): Choice | undefined {
  const [only, next] = events.filter(({ color, kind }) => color === player && kind !== 'skip');
  if (next) return undefined;
  return only?.kind === 'move' ? only.move : only?.kind === 'place' ? only.position : undefined;
}

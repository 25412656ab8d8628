import { penguinsPerPlayer } from '@proj/fish-core';
import type { Game, Turn } from './game.js';
import { type Evaluation, inspect, type Inspector } from './inspector.js';

/** A turn before it is played, with its position evaluated. */
export interface Moment {
  readonly turn: Turn;
  readonly mover: number;
  readonly evaluation: Evaluation;
  readonly inspector: Inspector;
}

/** Steps through a game, and returns what `sample` makes of each turn. */
export function replay<T>({ start, turns }: Game, sample: (moment: Moment) => T): T[] {
  const quota = penguinsPerPlayer(start.players.length);
  return inspect(start, { quota }, (inspector) =>
    turns.map((turn) => {
      const played = inspector.pack(turn.instead ?? turn.choice);
      const mover = inspector.giveTurn(played);
      const result = sample({ turn, mover, evaluation: inspector.evaluate(), inspector });
      inspector.makeMove(played);
      return result;
    }));
}

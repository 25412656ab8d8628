import type { Weights } from '../src/engine/weights/weights.js';
import type { Game, Turn } from './game.js';
import { type Evaluation, inspect, type Inspector } from './inspector.js';

/** A position of a game, evaluated. */
export interface Moment {
  /** What was played there. The last position has none. */
  readonly turn?: Turn;
  readonly mover: number;
  readonly evaluation: Evaluation;
  readonly inspector: Inspector;
}

/** Steps through a game, and returns what `sample` makes of each position. */
export function replay<T>(game: Game, weights: Weights, sample: (moment: Moment) => T): T[] {
  return inspect(game.start, { quota: game.penguins, weights }, (inspector) => {
    const samples = game.turns.map((turn) => {
      const played = inspector.pack(turn.instead ?? turn.choice);
      const mover = inspector.giveTurn(played);
      const result = sample({ turn, mover, evaluation: inspector.evaluate(), inspector });
      inspector.makeMove(played);
      return result;
    });
    return [...samples, sample({ mover: 0, evaluation: inspector.evaluate(), inspector })];
  });
}

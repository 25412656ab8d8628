import { type Color, COLORS } from '../state.js';
import { ranking, type Standing } from '../ranking.js';
import type { Fault } from './fault.js';
import { type Game, turnOf } from './game.js';
import type { GameRecord } from './record.js';

/** A player that was taken out of a game, and why. */
export interface Elimination extends Fault {
  /** Who it was. */
  readonly color: Color;
}

/** How a game ended, or how it stands. */
export interface GameResult {
  /** A game that was aborted is unfinished. */
  readonly status: 'finished' | 'unfinished';
  /** In order of age. None if the game is unfinished, or all were eliminated. */
  readonly winners: readonly Color[];
  /** Those who were not eliminated, best first, and youngest first in a tie. */
  readonly ranking: readonly Standing[];
  /** In the order in which they left. */
  readonly eliminated: readonly Elimination[];
  /** The whole game, to save or replay. */
  readonly record: GameRecord;
}

/** Returns the result of a game, which may be unfinished. */
export function resultOf(game: Game): GameResult {
  const { state, record } = game;
  const byAge = state.players.toSorted((a, b) => COLORS.indexOf(a.color) - COLORS.indexOf(b.color));
  const standings = ranking({ ...state, players: byAge });
  const isOver = !turnOf(game);
  return {
    status: isOver ? 'finished' : 'unfinished',
    winners: standings.filter(({ rank }) => isOver && rank === 1).map(({ color }) => color),
    ranking: standings,
    eliminated: record.events
      .filter((event) => event.kind === 'eliminate')
      .map(({ color, reason, message }) => ({ color, reason, message })),
    record,
  };
}

import { type Game, startGame, step } from '../game/game.js';
import type { GameRecord } from './record.js';

/** The game at its start, and after each event. Throws at an event that is illegal. */
export function* replay(record: GameRecord): Generator<Game, void> {
  let game = startGame(record);
  yield game;
  for (const event of record.events) yield game = step(game, event);
}

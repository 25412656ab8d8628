import { type Game, startGame, step } from '../game/game.js';
import type { GameRecord } from './record.js';

/**
 * Yields the game at its start, and after each event of a record. Throws a `FishError` at an event
 * that is illegal, which a record from `parseRecord` never has.
 */
export function* replay(record: GameRecord): Generator<Game, void> {
  let game = startGame(record);
  yield game;
  for (const event of record.events) yield game = step(game, event);
}

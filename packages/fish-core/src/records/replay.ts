import { type Game, startGame, step } from './game.js';
import { MutableGame } from './mutable-game.js';
import type { GameRecord } from './record.js';

/**
 * Yields the game at its start, and after each event of a record. Each is a copy of the whole game,
 * so use `gameAfter` if you need only the last. Throws a `FishError` at an event that is illegal,
 * which a record from `parseRecord` never has.
 */
export function* replay(record: GameRecord): Generator<Game, void> {
  let game = startGame(record);
  yield game;
  for (const event of record.events) yield game = step(game, event);
}

/**
 * Returns the game after the last event of a record, in time that grows only with the size of the
 * record. Throws a `FishError` if an event is illegal, which a record from `parseRecord` never has.
 */
export function gameAfter(record: GameRecord): Game {
  const game = new MutableGame(startGame(record));
  for (const event of record.events) game.apply(event);
  return { state: game.state, record: game.record };
}

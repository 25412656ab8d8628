import { MoveList, NO_MOVE } from '../position/move-list.js';
import type { Game } from '../position/position.js';

/**
 * Plays on from `first` for as long as `next` names one of the legal choices, then takes it all
 * back. A skipped turn is `NO_MOVE`. A line of placements ends with the last placement.
 */
export function followLine(game: Game, first: number, next: (legal: number[]) => number): number[] {
  const isPlacing = game.placementsLeft > 0;
  const line = [first];
  game.play(first);
  for (let skips = 0; skips < game.playerCount && isPlacing === game.placementsLeft > 0;) {
    const list = new MoveList();
    game.addChoices(list);
    if (list.count === 0) {
      game.pass();
      skips++;
      continue;
    }
    const legal = list.toArray();
    const move = next(legal);
    if (!legal.includes(move)) break;
    for (; skips > 0; skips--) line.push(NO_MOVE);
    line.push(move);
    game.play(move);
  }
  for (const move of line.toReversed()) if (move !== NO_MOVE) game.undo(move);
  return line;
}

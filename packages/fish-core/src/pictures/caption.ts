import { fishAt } from '../board.js';
import { isGameOver } from '../move.js';
import type { State } from '../state.js';

/** Each player's line under a picture. */
export function captions(state: State): string[] {
  const { players, board, rules } = state;
  const isOver = players.every(({ places }) => places.length > 0) && isGameOver(state);
  return players.map(({ color, score, places }, seat) => {
    const beneath = places.reduce((total, place) => total + fishAt(board, place), 0);
    const fish = rules ? `${score} + ${beneath} fish (classic)` : `${score} fish`;
    return `${color}: ${fish}${seat === 0 && !isOver ? ', to move' : ''}`;
  });
}

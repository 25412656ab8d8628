import { fishOn } from '../board.js';
import { isGameOver } from '../move.js';
import type { State } from '../state.js';

/** Each player's line under a picture. */
export function captions(state: State): string[] {
  const { players, board, rules } = state;
  const isOver = players.every(({ places }) => places.length > 0) && isGameOver(state);
  return players.map(({ color, score, places }, seat) => {
    const fish = rules === 'classic'
      ? `${score} + ${fishOn(board, places)} fish (classic)`
      : `${score} fish`;
    return `${color}: ${fish}${seat === 0 && !isOver ? ', to move' : ''}`;
  });
}

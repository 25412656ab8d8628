import type { Player } from '../state.js';

/** One player's line under a picture. */
export function caption({ color, score }: Player, seat: number): string {
  return `${color}: ${score} fish${seat === 0 ? ', to move' : ''}`;
}

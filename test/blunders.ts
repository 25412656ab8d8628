import { COLORS } from '../packages/fish-core/src/index.js';

/**
 * A game of one move that loses exactly `fish`, from 1 to 5: the player in `seat` slides into a dead
 * end, and so never gets to leave the tile that has them. The other is stuck from the start.
 */
export function blunder(players, fish, seat = 0) {
  const color = COLORS[seat];
  return {
    format: 2,
    players,
    board: [[1], [0], [1], [0], [fish], [0], [1], [0], [0], [0], [1]],
    opening: {
      players: [
        { color, score: 0, places: [[2, 0]] },
        { color: COLORS[1 - seat], score: 0, places: [[10, 0]] },
      ],
    },
    events: [{ kind: 'move', color, move: [[2, 0], [0, 0]] }],
  };
}

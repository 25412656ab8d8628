import type { Board, Move, State, Strategy } from '@proj/fish-core';
import { legalMoves, legalPlacements } from '@proj/fish-core';

export const board: Board = [[1, 2], [3, 4], [5, 1]];

export const state: State = {
  players: [
    { color: 'red', score: 0, places: [[0, 0]] },
    { color: 'white', score: 0, places: [[0, 1]] },
  ],
  board,
};

export const south: Move = [[0, 0], [2, 0]];

export const firstChoice: Strategy = {
  place: (now) => legalPlacements(now)[0],
  move: (now) => legalMoves(now)[0] ?? false,
};

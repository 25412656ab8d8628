import {
  applyMove,
  classicBoard,
  isGameOver,
  legalMoves,
  newGame,
  penguinsPerPlayer,
  placePenguin,
  randomBoard,
} from '@proj/fish-core';
import type { State } from '@proj/fish-core';
import { randomStrategy } from '../src/index.js';

/** The first three fit the engine's bitboards. The last has more tiles than its solver takes on. */
const BOARDS = {
  classic: (seed) => classicBoard(seed),
  '15x4': (seed) => randomBoard({ rows: 15, columns: 4, holes: 4, minOneFishTiles: 12, seed }),
  '7x4': (seed) => randomBoard({ rows: 7, columns: 4, minOneFishTiles: 12, seed }),
  '8x8': (seed) => randomBoard({ rows: 8, columns: 8, maxFish: 3, minOneFishTiles: 12, seed }),
  '14x10': (seed) => randomBoard({ rows: 14, columns: 10, holes: 9, minOneFishTiles: 12, seed }),
};

export interface BenchGame {
  readonly name: string;
  /** The states before each placement, and before each move. */
  readonly placing: readonly State[];
  readonly moving: readonly State[];
}

/** A seeded random game for each board, number of players and set of rules. */
export const BENCH_GAMES: readonly BenchGame[] = Object.entries(BOARDS)
  .flatMap(([size, boardOf]) =>
    [2, 3, 4].flatMap((players) =>
      [undefined, 'classic' as const].map((rules) => ({ size, boardOf, players, rules }))
    )
  )
  .map(({ size, boardOf, players, rules }, seed) => ({
    name: `${size} board, ${players} players, ${rules ?? 'course'} rules`,
    ...playAtRandom(newGame(boardOf(seed), players, rules), seed),
  }));

/** The state that comes this far, from 0 up to 1, through the list. */
export function partWay(states: readonly State[], part: number): State {
  return states[Math.floor(part * states.length)];
}

/** An endgame: of the free tiles, only the first few that the mover can move to are left. */
export function withTilesInReach(state: State, count: number): State {
  const kept = [
    ...state.players.flatMap(({ places }) => places),
    ...legalMoves(state).slice(0, count).map(([, to]) => to),
  ];
  const board = state.board.map((row) => row.map(() => 0));
  for (const [row, column] of kept) board[row][column] = state.board[row][column];
  return { ...state, board };
}

function playAtRandom(start: State, seed: number) {
  const { place, move } = randomStrategy({ seed });
  const penguins = penguinsPerPlayer(start.players.length);
  const placing: State[] = [];
  const moving: State[] = [];
  let state = start;
  while (state.players[0].places.length < penguins) {
    placing.push(state);
    state = placePenguin(state, place(state));
  }
  while (!isGameOver(state)) {
    const action = move(state);
    if (action) moving.push(state);
    state = applyMove(state, action);
  }
  return { placing, moving };
}

// Seeded families of questions for maximin, each of a kind that is hard in its own way.
import {
  applyMove,
  type Board,
  isGameOver,
  legalMoves,
  legalPlacements,
  newGame,
  penguinsPerPlayer,
  placePenguin,
  type State,
} from '@proj/fish-core';
import { standardStrategy, zigZagPlacement } from '@proj/fish-strategy';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { type Question, seededPositions } from './positions.js';

/** Gives a whole number from `min` to `max`. */
type Dice = (min: number, max: number) => number;

const MIN_TILES = 24;
const MAX_TILES = 64;

/** By the number of players: the depths at which an opening is hard, and its largest board. */
const OPENINGS = {
  2: { depths: [8, 9], maxTiles: 35 },
  3: { depths: [6, 6], maxTiles: MAX_TILES },
  4: { depths: [5, 5], maxTiles: MAX_TILES },
} as const;

export type Players = keyof typeof OPENINGS;

/** Zig-zag openings. Every other board is uniform, and the rest have up to three odd tiles. */
export function openings(seed: number, count: number, players: Players): Question[] {
  const roll = dice(seed);
  const { depths, maxTiles } = OPENINGS[players];
  return Array.from({ length: count }, (_, index) => ({
    state: zigZag(evenBoard(roll, maxTiles, index % 2 === 0 ? 0 : roll(1, 3)), players),
    depth: roll(depths[0], depths[1]),
  }));
}

/** Positions from games of the standard strategy, at depths that the baseline can search. */
export function standardGames(seed: number, count: number): Question[] {
  const roll = dice(seed);
  return Array.from({ length: count }, (_, index) => {
    const players = 2 + index % 3;
    const { move } = standardStrategy({ depth: roll(1, 2) });
    const game: State[] = [];
    let state = zigZag(evenBoard(roll, 40, roll(0, 1) * roll(1, 40)), players);
    for (; !isGameOver(state); state = applyMove(state, move(state))) {
      if (legalMoves(state).length > 0) game.push(state);
    }
    return { state: game[roll(0, game.length - 1)], depth: players === 2 ? 5 : 3 };
  });
}

/** Positions from random play with few tiles left, searched to the end or nearly. */
export function endgames(seed: number, count: number): Question[] {
  const roll = dice(seed);
  const questions: Question[] = [];
  while (questions.length < count) {
    const shape = { ...boardShape(roll, 48), players: roll(2, 4), turns: [0, 0] } as const;
    let [state] = seededPositions(roll(0, 2 ** 30), 1, shape);
    if (roll(0, 1) === 0) state = { ...state, board: state.board.map((row) => row.map(() => 1)) };
    const freeTiles = roll(8, 13);
    while (legalPlacements(state).length > freeTiles && !isGameOver(state)) {
      const moves = legalMoves(state);
      state = applyMove(state, moves.length > 0 && moves[roll(0, moves.length - 1)]);
    }
    if (legalMoves(state).length > 0) questions.push({ state, depth: roll(6, 14) });
  }
  return questions;
}

function dice(seed: number): Dice {
  const random = mersenne(seed);
  return (min, max) => uniformInt(random, min, max);
}

function boardShape(roll: Dice, maxTiles: number): { rows: number; columns: number } {
  const columns = roll(3, 8);
  const rows = roll(Math.ceil(MIN_TILES / columns), Math.floor(maxTiles / columns));
  return { rows, columns };
}

/** A board of equal tiles, in which a few are then given any number of fish, or none. */
function evenBoard(roll: Dice, maxTiles: number, oddTiles: number): Board {
  const { rows, columns } = boardShape(roll, maxTiles);
  const fish = roll(1, 5);
  const board = Array.from({ length: rows }, () => Array<number>(columns).fill(fish));
  for (let odd = 0; odd < oddTiles; odd++) {
    board[roll(0, rows - 1)][roll(0, columns - 1)] = roll(0, 5);
  }
  return board;
}

function zigZag(board: Board, players: number): State {
  let state = newGame(board, players);
  for (let left = players * penguinsPerPlayer(players); left > 0; left--) {
    state = placePenguin(state, zigZagPlacement(state));
  }
  return state;
}

import {
  type Board,
  type BoardRecipe,
  type BoardSize,
  deriveSeed,
  makeBoard,
  type MakeBoardOptions,
  type ProblemCode,
  type RectangleRecipe,
  type Rules,
} from '@proj/fish-core';
import assert from 'node:assert/strict';
import { names, passes } from './contract.js';
import { has } from './results.js';

// The released types.
passes<BoardRecipe, 'classic' | RectangleRecipe | Board>();
passes<MakeBoardOptions, { players: number; rules?: Rules; seed: number }>();
names<
  ProblemCode,
  | 'wrong-shape'
  | 'out-of-range'
  | 'past-limit'
  | 'unknown-color'
  | 'repeated-color'
  | 'unknown-rules'
  | 'board-too-small'
  | 'off-board'
  | 'hole'
  | 'occupied'
  | 'not-one-fish'
  | 'no-such-player'
  | 'not-your-penguin'
  | 'not-a-straight-line'
  | 'blocked'
  | 'must-move'
  | 'out-of-turn'
  | 'game-over'
  | 'newer-format'
  | 'stopped'
>();
passes<RectangleRecipe, BoardSize & { fish?: number | 'random'; holes?: number }>();

// The released signatures.
deriveSeed satisfies (seed: number, index: number) => number;
makeBoard satisfies (recipe: BoardRecipe, options: MakeBoardOptions) => Board;

// The released behaviour.
assert.notEqual(deriveSeed(1, 0), deriveSeed(1, 1));
has(
  makeBoard({ rows: 3, columns: 3, fish: 2, holes: 0 }, { players: 2, seed: 1 }),
  Array(3).fill([2, 2, 2]),
);
assert.equal(makeBoard('classic', { players: 2, seed: 1, rules: 'classic' }).length, 15);

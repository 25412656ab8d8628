import { raise, requireWhole } from '@proj/common/fish';
import { type Board, type BoardSize, HOLE } from './board.js';
import { MAX_FISH } from './limits.js';
import { classicBoard, randomBoard } from './random-board.js';
import { newGame, penguinsPerPlayer, type Rules } from './state.js';

/** A recipe for rectangular boards. */
export interface RectangleRecipe extends BoardSize {
  /** The fish on every tile, from 1 to 5. By default each tile gets a random number. */
  readonly fish?: number | 'random';
  /** How many holes to scatter. There are none by default. */
  readonly holes?: number;
}

/** How to make boards: the board game's tiles shuffled, a rectangle, or always the given board. */
export type BoardRecipe = 'classic' | RectangleRecipe | Board;

/** The game that a board is made for. */
export interface MakeBoardOptions {
  /** From 0 to 2^32 - 1. The same recipe and options give the same board on every machine. */
  readonly seed: number;
  /** How many will play, from 2 to 4. */
  readonly players: number;
  /** Under the classic rules, a random rectangle gets a one-fish tile for every penguin. */
  readonly rules?: Rules;
}

/**
 * Returns a board that follows the recipe and has room for every penguin of the game. Throws a
 * `FishError` if the recipe is out of range, or leaves too few tiles to start on. Whether it throws
 * does not depend on the seed.
 *
 * @example
 * ```ts
 * import { makeBoard } from '@proj/fish-core';
 *
 * const board = makeBoard({ rows: 4, columns: 3, fish: 2, holes: 2 }, { seed: 1, players: 2 });
 * console.log(board.flat().filter((fish) => fish === 2).length); // => 10
 * ```
 */
export function makeBoard(recipe: BoardRecipe, options: MakeBoardOptions): Board {
  return newGame(follow(recipe, options), options.players, options.rules).board;
}

function follow(recipe: BoardRecipe, { seed, players, rules }: MakeBoardOptions): Board {
  if (recipe === 'classic') return classicBoard(seed);
  if (typeof recipe !== 'object') raise('wrong-shape', 'expected "classic", a size or a board');
  if (isBoard(recipe)) return recipe;

  const { rows, columns, fish = 'random', holes = 0 } = recipe;
  if (fish !== 'random') requireWhole('fish', fish, 1, MAX_FISH);
  const penguins = Math.min(players * penguinsPerPlayer(players), rows * columns - holes);
  const minOneFishTiles = rules === 'classic' ? penguins : 0;
  const board = randomBoard({ rows, columns, holes, seed, minOneFishTiles });
  if (fish === 'random') return board;
  return board.map((row) => row.map((tile) => (tile === HOLE ? HOLE : fish)));
}

function isBoard(recipe: RectangleRecipe | Board): recipe is Board {
  return Array.isArray(recipe);
}

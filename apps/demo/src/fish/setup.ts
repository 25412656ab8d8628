import { type BoardRecipe, makeBoard } from '@proj/fish-core';
import { type GameRecord, startGame } from '@proj/fish-referee';
import type { Seat } from './seats.js';

export const BOARDS = {
  classic: 'Classic, 60 tiles',
  even: '5 by 5, all tiles alike',
  random: 'Random, of your size',
};

export const RULES = {
  classic: 'Classic: as the board game',
  course: 'Course: start anywhere',
};

/** What the form for a new game holds. */
export interface GameForm {
  /** In the order of the colours. An empty one is left out. */
  readonly seats: readonly (Seat | 'empty')[];
  readonly board: keyof typeof BOARDS;
  readonly rules: keyof typeof RULES;
  readonly rows: number;
  readonly columns: number;
  readonly holes: number;
}

/** Throws a `FishError` if the penguins do not fit. */
export function newRecord(form: GameForm): GameRecord {
  const players = form.seats.filter((seat) => seat !== 'empty');
  const rules = form.rules === 'classic' ? 'classic' : undefined;
  const seed = Math.floor(Math.random() * 2 ** 32);
  const board = makeBoard(recipeOf(form), { seed, players: players.length, rules });
  return startGame({ players, board, rules }).record;
}

function recipeOf({ board, rules, rows, columns, holes }: GameForm): BoardRecipe {
  if (board === 'classic') return board;
  if (board === 'random') return { rows, columns, holes };
  // The classic rules start every penguin on a one-fish tile.
  return { rows: 5, columns: 5, fish: rules === 'classic' ? 1 : 2 };
}

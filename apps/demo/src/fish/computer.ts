import type { Action, Move, Position } from '@proj/fish-core';
import type { Game, Participant } from '@proj/fish-referee';
import type { Analysis } from '@proj/fish-strategy/engine';
import { Background } from '../ui/background.js';
import type { Computer } from './seats.js';
import type { Jobs } from './worker.js';

export type Choice = Position | Move;

export function isMove(choice: Choice): choice is Move {
  return typeof choice[0] !== 'number';
}

export const background = new Background<Jobs>(() =>
  new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })
);

/** A computer that answered at once could not be followed by eye. */
const LEAST_TURN_MILLISECONDS = 650;

async function unhurried<T>(thought: Promise<T>): Promise<T> {
  const pause = new Promise((resolve) => setTimeout(resolve, LEAST_TURN_MILLISECONDS));
  return (await Promise.all([thought, pause]))[0];
}

export function computerPlayer(computer: Computer): Participant {
  return {
    place: (state, signal) =>
      unhurried(background.run((jobs) => jobs.place(computer, state), signal)),
    move: (state, _, signal) =>
      unhurried(background.run<Action>((jobs) => jobs.move(computer, state), signal)),
  };
}

export function analyseGame(
  game: Game,
  lines: number,
  milliseconds: number,
  signal: AbortSignal,
): Promise<Analysis<Choice>> {
  return background.run((jobs) => jobs.analyse(game, lines, milliseconds), signal);
}

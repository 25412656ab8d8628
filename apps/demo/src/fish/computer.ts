import type { Action, Position, State } from '@proj/fish-core';
import { WorkerPool } from '@proj/ui';
import type { Choice } from './choice.js';
import type { Computer } from './seats.js';
import type { Jobs } from './worker.js';

export const workers = new WorkerPool<Jobs>(() =>
  new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })
);

/** A computer that answered at once could not be followed by eye. */
const LEAST_TURN_MILLISECONDS = 650;

/** Resolves to the computer's placement or move. */
export async function think(
  computer: Computer,
  kind: 'place' | 'move',
  state: State,
  signal: AbortSignal,
): Promise<Choice> {
  const thought = workers.run<Position | Action>((jobs) => jobs[kind](computer, state), signal);
  const pause = new Promise((resolve) => setTimeout(resolve, LEAST_TURN_MILLISECONDS));
  const [choice] = await Promise.all([thought, pause]);
  if (!choice) throw new Error('it found no move');
  return choice;
}

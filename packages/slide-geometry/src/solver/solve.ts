import { compareIds, isAtRest, type Play } from '../play/play.js';
import { slideError } from '../input/problem.js';
import { fewestClicks } from './fewest.js';
import { Greedy } from './greedy.js';
import { findLock } from './lock.js';
import { puzzleOf, Stopped } from './puzzle.js';

export interface SolveOptions {
  /** Asked often. Return true to give up. */
  readonly shouldStop?: () => boolean;
}

export type NoSolution =
  /** No order of clicks at rest clears the level, because these rods lock each other. There may be other locks. */
  { readonly kind: 'locked'; readonly rods: readonly string[] } | { readonly kind: 'stopped' };

export type Solution =
  /** `fewest` holds when at most 16 rods and 8 live disconnectors are left. */
  | { readonly kind: 'solved'; readonly clicks: readonly string[]; readonly fewest: boolean }
  | NoSolution;

export type Hint =
  | { readonly kind: 'click'; readonly id: string }
  | { readonly kind: 'cleared' }
  | NoSolution;

/** Clicks that clear the level from a position at rest, each made once all is still again. */
export function solve(play: Play, { shouldStop }: SolveOptions = {}): Solution {
  if (!isAtRest(play)) throw slideError('not-at-rest', 'rods are sliding, or have collided');
  const { level } = play;
  const checkStop = (): void => {
    if (shouldStop?.()) throw new Stopped();
  };

  try {
    const puzzle = puzzleOf(play, checkStop);
    const greedy = new Greedy(puzzle, checkStop).run();
    if (greedy.isGone.includes(false)) {
      const rods = findLock(puzzle, greedy.isGone).map((rod) => level.rods[rod].id);
      return { kind: 'locked', rods: rods.sort(compareIds) };
    }
    const fewest = fewestClicks(puzzle, checkStop);
    const clicks = (fewest ?? greedy.clicks).map(({ kind, index }) => level[kind][index].id);
    return { kind: 'solved', clicks, fewest: fewest !== undefined };
  } catch (error) {
    if (error instanceof Stopped) return { kind: 'stopped' };
    throw error;
  }
}

/** One next click from a position at rest. Following hints always clears a solvable level. */
export function hint(play: Play, options: SolveOptions = {}): Hint {
  const solution = solve(play, options);
  if (solution.kind !== 'solved') return solution;
  const id = solution.clicks.at(0);
  return id === undefined ? { kind: 'cleared' } : { kind: 'click', id };
}

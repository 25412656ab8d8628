import { slideError } from '../input/problem.js';
import { compareIds, isAtRest, type Play } from '../play/play.js';
import { type CheckStop, unlessStopped } from '../stopping.js';
import { fewestClicks } from './fewest.js';
import { Greedy } from './greedy.js';
import { findLock } from './lock.js';
import { idOf, type Puzzle, puzzleOf } from './puzzle.js';

/** The options of `solve`, `hint` and `checkLevel`. */
export interface SolveOptions {
  /** Asked often. Return true to give up. */
  readonly shouldStop?: (() => boolean) | undefined;
}

/** Why there are no clicks to give. */
export type NoSolution = {
  /** No order of clicks at rest clears the level. */
  readonly kind: 'locked';
  /** The sorted ids of rods that lock each other. The level may have other locks too. */
  readonly rods: readonly string[];
} | {
  /** `shouldStop` returned true. */
  readonly kind: 'stopped';
};

/** What `solve` returns. */
export type Solution = {
  /** The level can be cleared. */
  readonly kind: 'solved';
  /** The ids to click, in order. */
  readonly clicks: readonly string[];
  /** Whether no solution is shorter. It holds for up to 16 rods, with few enough parts to turn. */
  readonly fewest: boolean;
} | NoSolution;

/** What `hint` returns. */
export type Hint = {
  /** There is a next click. */
  readonly kind: 'click';
  /** The button, disconnector or junction to click. */
  readonly id: string;
} | {
  /** Nothing is left to click. */
  readonly kind: 'cleared';
} | NoSolution;

/**
 * Finds clicks that clear the level, when each is made once all is still again.
 *
 * @param play - The position to start from.
 * @param options - A way to stop the search.
 * @returns The clicks, or the rods that lock each other, or that the search was stopped.
 * @throws `SlideError` with `not-at-rest` if rods are sliding or have collided.
 * @example
 * ```ts
 * import { solve, startPlay } from '@proj/slide-geometry';
 * import { campaignLevel } from '@proj/slide-geometry/campaign';
 *
 * const solution = solve(startPlay(campaignLevel(4)));
 * if (solution.kind === 'solved') console.log(solution.clicks.join(' ')); // => d1 B d1 A
 * ```
 */
export function solve(play: Play, { shouldStop }: SolveOptions = {}): Solution {
  if (!isAtRest(play)) throw slideError('not-at-rest', 'rods are sliding, or have collided');
  return unlessStopped(
    shouldStop,
    (checkStop) => solvePuzzle(puzzleOf(play, checkStop), checkStop),
  );
}

/**
 * Suggests one next click. Following hints always clears a level that can be solved.
 *
 * @param play - The position that the player is in.
 * @param options - A way to stop the search.
 * @returns The first click of a solution, or why there is none.
 * @throws `SlideError` with `not-at-rest` if rods are sliding or have collided.
 * @example
 * ```ts
 * import { hint, startPlay } from '@proj/slide-geometry';
 * import { campaignLevel } from '@proj/slide-geometry/campaign';
 *
 * console.log(hint(startPlay(campaignLevel(1)))); // => { kind: 'click', id: 'B' }
 * ```
 */
export function hint(play: Play, options: SolveOptions = {}): Hint {
  const solution = solve(play, options);
  if (solution.kind !== 'solved') return solution;
  const id = solution.clicks.at(0);
  return id === undefined ? { kind: 'cleared' } : { kind: 'click', id };
}

export function solvePuzzle(
  puzzle: Puzzle,
  checkStop: CheckStop = () => undefined,
): Exclude<Solution, { kind: 'stopped' }> {
  const { level } = puzzle.model;
  const greedy = new Greedy(puzzle, checkStop).run();
  if (greedy.isGone.includes(false)) {
    const rods = findLock(puzzle, greedy.isGone, checkStop).map((rod) => level.rods[rod].id);
    return { kind: 'locked', rods: rods.sort(compareIds) };
  }
  const fewest = fewestClicks(puzzle, checkStop);
  const clicks = (fewest ?? greedy.clicks).map((click) => idOf(puzzle, click));
  return { kind: 'solved', clicks, fewest: fewest !== undefined };
}

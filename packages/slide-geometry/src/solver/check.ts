import type { Level } from '../level/level.js';
import { type Warning, warningsOf } from '../level/warnings.js';
import { startPlay } from '../play/play.js';
import { unlessStopped } from '../stopping.js';
import { type Difficulty, difficultyOf } from './difficulty.js';
import { puzzleOf } from './puzzle.js';
import { type Solution, type SolveOptions, solvePuzzle } from './solve.js';

/** What `checkLevel` found, or that it was stopped first. */
export type LevelCheck = {
  /** The check ran to its end. */
  readonly kind: 'checked';
  /** The clicks that clear the level, or the rods that lock each other. */
  readonly solution: Exclude<Solution, { kind: 'stopped' }>;
  /** How hard the level is, if it can be solved. */
  readonly difficulty: Difficulty | undefined;
  /** What `findWarnings` gives. */
  readonly warnings: readonly Warning[];
} | {
  /** `shouldStop` returned true. */
  readonly kind: 'stopped';
};

/**
 * Solves a level, measures its difficulty and finds its warnings, as `slide check` does.
 *
 * @param level - A valid level.
 * @param options - A `shouldStop`, which can interrupt any of the three.
 * @returns The findings, or `{ kind: 'stopped' }`.
 * @example
 * ```ts
 * import { checkLevel } from '@proj/slide-geometry';
 * import { campaignLevel } from '@proj/slide-geometry/campaign';
 *
 * const deadline = Date.now() + 10_000;
 * const check = checkLevel(campaignLevel(3), { shouldStop: () => Date.now() > deadline });
 * if (check.kind === 'checked') {
 *   console.log(check.solution.kind, check.difficulty?.score, check.warnings); // => solved 6.8 []
 * }
 * ```
 */
export function checkLevel(level: Level, { shouldStop }: SolveOptions = {}): LevelCheck {
  return unlessStopped(shouldStop, (checkStop): LevelCheck => {
    const puzzle = puzzleOf(startPlay(level), checkStop);
    const solution = solvePuzzle(puzzle, checkStop);
    const difficulty = solution.kind === 'solved'
      ? difficultyOf(puzzle, solution.clicks, checkStop)
      : undefined;
    return { kind: 'checked', solution, difficulty, warnings: warningsOf(level, checkStop) };
  });
}

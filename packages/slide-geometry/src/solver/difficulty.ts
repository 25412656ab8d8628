import type { Level } from '../level/level.js';
import { startPlay } from '../play/play.js';
import type { CheckStop } from '../stopping.js';
import { Position } from './position.js';
import { type Puzzle, puzzleOf } from './puzzle.js';
import { solvePuzzle } from './solve.js';

/** How hard a level is, measured by playing the solver's solution. */
export interface Difficulty {
  /** `clicks + 2 * risk + chain / 2`, to one decimal. */
  readonly score: number;
  /** The number of clicks in the solution. */
  readonly clicks: number;
  /** The share of the buttons that would cause a collision, summed over the solution's clicks. */
  readonly risk: number;
  /** The most rods in a row that each block the next. */
  readonly chain: number;
}

/**
 * Solves a level and measures how hard it is. `checkLevel` does the same, and can be stopped.
 *
 * @param level - A valid level.
 * @returns The difficulty, or `undefined` for a level that has no solution at rest.
 * @example
 * ```ts
 * import { campaignLevel } from '@proj/slide-geometry/campaign';
 * import { measureDifficulty } from '@proj/slide-geometry/generator';
 *
 * console.log(measureDifficulty(campaignLevel(3))?.score); // => 6.8
 * ```
 */
export function measureDifficulty(level: Level): Difficulty | undefined {
  const puzzle = puzzleOf(startPlay(level));
  const solution = solvePuzzle(puzzle);
  return solution.kind === 'solved' ? difficultyOf(puzzle, solution.clicks) : undefined;
}

export function difficultyOf(
  puzzle: Puzzle,
  clicks: readonly string[],
  checkStop?: CheckStop,
): Difficulty {
  const { model, buttons, blockers } = puzzle;
  const position = new Position(puzzle);
  const live = new Tally(buttons.length);
  const unsafe = new Tally(buttons.length);
  const recount = (stale: Iterable<number>): void => {
    for (const button of stale) {
      checkStop?.();
      const { count } = buttons[button];
      const wires = position.liveWires(button);
      live.set(button, wires.length > 0 ? count : 0);
      unsafe.set(button, position.isSafe(position.releasedBy(wires)) ? 0 : count);
    }
  };

  const chains = blockers.map(() => 0);
  let risk = 0;
  recount(buttons.keys());
  for (const id of clicks) {
    risk += unsafe.total / live.total;
    const part = model.clickable(id);
    const isButton = model.buttonIndex.has(id);
    const turns = isButton ? [] : [part];
    const rods = isButton ? [...position.releasedBy(position.liveWires(part))] : [];
    position.turn(turns);
    position.remove(rods);
    recount(position.affectedButtons(turns, rods));
    // A rod leaves after its blockers, or with them, so their chains are known by then.
    for (const rod of rods.sort((a, b) => a - b)) {
      chains[rod] = 1 + Math.max(0, ...blockers[rod].map((other) => chains[other]));
    }
  }

  const chain = Math.max(...chains);
  const score = clicks.length + 2 * risk + chain / 2;
  return { score: toTenths(score), clicks: clicks.length, risk: toTenths(risk), chain };
}

function toTenths(value: number): number {
  return Math.round(10 * value) / 10;
}

/** Counts that keep their total up to date. */
class Tally {
  total = 0;
  private readonly counts: Uint32Array;

  constructor(length: number) {
    this.counts = new Uint32Array(length);
  }

  set(index: number, count: number): void {
    this.total += count - this.counts[index];
    this.counts[index] = count;
  }
}

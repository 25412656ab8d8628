import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { requireWithin } from '../input/problem.js';
import type { Level } from '../level/level.js';
import { isAnyLive, startPlay } from '../play/play.js';
import { Position } from './position.js';
import { type Puzzle, puzzleOf } from './puzzle.js';
import { solvePuzzle } from './solve.js';

/**
 * How much a level misleads. A press looks safe if one of the rods that it releases has no other rod's
 * tip resting in its arcs. It may still collide, because of a second rod or a blocker further along.
 */
export interface Temptation {
  /** The clicks of the solver's solution. */
  readonly clicks: number;
  /** Of the presses that look safe along that solution, the share that would collide, from 0 to 1. */
  readonly share: number;
  /** The share of plays that clear it by turning parts and making safe-looking presses at random. */
  readonly cleared: number;
}

/** A play that takes this many times the clicks of the solution counts as lost. */
const MOST_CLICKS_FACTOR = 100;

/**
 * Measures how much a level misleads. The same level always gets the same figures.
 *
 * @param level - A valid level.
 * @param options - `plays` is the number of random plays, from 0 to 1,000,000 and by default 1,000.
 * @returns The figures, or `undefined` for a level that has no solution at rest.
 * @throws `SlideError` with `out-of-range` for any other number of plays.
 * @example
 * ```ts
 * import { campaignLevel } from '@proj/slide-geometry/campaign';
 * import { measureTemptation } from '@proj/slide-geometry/generator';
 *
 * console.log(measureTemptation(campaignLevel(3))); // => { clicks: 3, share: 0, cleared: 1 }
 * ```
 */
export function measureTemptation(
  level: Level,
  { plays = 1000 }: { readonly plays?: number | undefined } = {},
): Temptation | undefined {
  requireWithin('plays', plays, 0, 1_000_000);
  const puzzle = puzzleOf(startPlay(level));
  const solution = solvePuzzle(puzzle);
  if (solution.kind !== 'solved') return undefined;
  const { clicks } = solution;
  const glance = new Glance(puzzle);

  const position = new Position(puzzle);
  const seen = clicks.flatMap((id) => {
    const collides = glance.safeLooking(position).map((rods) => !position.isSafe(rods));
    const part = puzzle.model.clickable(id);
    if (puzzle.model.buttonIndex.has(id)) {
      position.remove([...position.releasedBy(position.liveWires(part))]);
    } else position.turn([part]);
    return collides;
  });

  const random = mersenne(1);
  const pick = (count: number): number => uniformInt(random, 0, count - 1);
  const outcomes = Array.from(
    { length: plays },
    () => glance.clears(pick, MOST_CLICKS_FACTOR * clicks.length),
  );
  return { clicks: clicks.length, share: shareOf(seen), cleared: shareOf(outcomes) };
}

function shareOf(outcomes: readonly boolean[]): number {
  return outcomes.filter(Boolean).length / Math.max(1, outcomes.length);
}

/** A player who sees only the tips that rest in arcs. */
class Glance {
  /** For each rod, those whose tips rest in its arcs. */
  private readonly cupped: number[][];

  constructor(private readonly puzzle: Puzzle) {
    const { rods } = puzzle.model.level;
    const byTip = new Map(rods.map(({ tip }, rod) => [String(tip), rod]));
    this.cupped = rods.map(({ arcs }) => arcs.flatMap(({ at }) => byTip.get(String(at)) ?? []));
  }

  /** What each press that looks safe would release. */
  safeLooking(position: Position): Set<number>[] {
    const looksFree = (rod: number): boolean =>
      this.cupped[rod].every((other) => position.isGone[other]);
    return this.puzzle.buttons
      .map((_, button) => position.releasedBy(position.liveWires(button)))
      .filter((rods) => [...rods].some(looksFree));
  }

  clears(pick: (count: number) => number, mostClicks: number): boolean {
    const { switches } = this.puzzle.model.wiresOf;
    const position = new Position(this.puzzle);
    for (let clicks = 0; clicks < mostClicks && position.isGone.includes(false); clicks++) {
      const presses = this.safeLooking(position);
      const turns = [...switches.keys()].filter((index) =>
        isAnyLive(switches[index], position.isGone)
      );
      if (presses.length + turns.length === 0) return false;
      const choice = pick(presses.length + turns.length);
      if (choice >= presses.length) position.turn([turns[choice - presses.length]]);
      else if (position.isSafe(presses[choice])) position.remove([...presses[choice]]);
      else return false;
    }
    return !position.isGone.includes(false);
  }
}

import { settle } from '../play/advance.js';
import { click } from '../play/click.js';
import type { Level } from '../level/level.js';
import { modelOf } from '../level/model.js';
import { goneRods, isAnyLive, type Play, startPlay } from '../play/play.js';
import { isSafe, type Puzzle, puzzleOf } from './puzzle.js';
import { solve } from './solve.js';
import { cutOf } from '../level/wiring.js';

/** Measured by playing the solver's solution. */
export interface Difficulty {
  /** `clicks + 2 * risk + chain / 2`, to one decimal. */
  readonly score: number;
  readonly clicks: number;
  /** The share of the buttons that would cause a collision, summed over the solution's clicks. */
  readonly risk: number;
  /** The most rods in a row that each block the next. */
  readonly chain: number;
}

/** `undefined` for a level that has no solution at rest. */
export function measureDifficulty(level: Level): Difficulty | undefined {
  let play = startPlay(level);
  const solution = solve(play);
  if (solution.kind !== 'solved') return undefined;

  const puzzle = puzzleOf(play);
  const chains = level.rods.map(() => 0);
  let risk = 0;
  for (const id of solution.clicks) {
    risk += unsafeShare(puzzle, play);
    const next = settle(click(play, id).play).play;
    // A rod leaves after its blockers, or with them, so their chains are known by then.
    const before = play.releasedAt;
    next.releasedAt.forEach((time, rod) => {
      if (time === before[rod]) return;
      chains[rod] = 1
        + puzzle.blockers[rod].reduce((most, other) => Math.max(most, chains[other]), 0);
    });
    play = next;
  }

  const [clicks, chain] = [solution.clicks.length, Math.max(...chains)];
  const tenths = (value: number): number => Math.round(10 * value) / 10;
  return { score: tenths(clicks + 2 * risk + chain / 2), clicks, risk: tenths(risk), chain };
}

function unsafeShare(puzzle: Puzzle, play: Play): number {
  const isGone = goneRods(play);
  const buttons = modelOf(play.level).wiresOf.buttons.filter((wires) => isAnyLive(wires, isGone));
  const unsafe = buttons.filter((wires) => {
    const conducting = wires.filter((wire) => !isGone[wire.rod] && !cutOf(wire, play.lines));
    return !isSafe(puzzle, new Set(conducting.map(({ rod }) => rod)), isGone);
  });
  return unsafe.length / buttons.length;
}

import { FISH } from '../eval/evaluate.js';
import { OUT_OF_REACH } from '../position/position.js';
import type { Candidate, Judge } from '../search/root-move.js';
import type { Meter } from '../search/timeman.js';
import type { Solver } from './solver.js';

/**
 * Narrows the candidates' bounds: first to the result of the game, then to exact margins. All that
 * is learnt stays in the bounds and the solver's table, so a stopped proof can simply be run again.
 */
export class Proof {
  constructor(
    private readonly solver: Solver,
    private readonly meter: Meter,
    private readonly judge: Judge,
  ) {}

  /** The candidates come most promising first. Done if the meter has not stopped. */
  advance(candidates: readonly Candidate[], lines: number): void {
    const { draw } = this.judge;
    for (const target of [draw + 1, draw]) {
      if (candidates.some((candidate) => this.reaches(candidate, target))) break;
    }
    for (const candidate of this.judge.choose(candidates, lines)) {
      if (!this.reaches(candidate, draw + 1)) this.reaches(candidate, draw);
    }

    const margins: number[] = [];
    for (const candidate of candidates) {
      const toBeat = margins.length < lines ? -OUT_OF_REACH : margins[lines - 1];
      if (!this.reaches(candidate, toBeat + 1)) continue;
      this.pinDown(candidate);
      margins.push(candidate.lowest);
      margins.sort((a, b) => b - a);
    }
  }

  private pinDown(candidate: Candidate): void {
    const guess = Math.round(candidate.estimate / FISH);
    while (!candidate.isExact && !this.meter.isStopped) {
      this.reaches(candidate, Math.min(Math.max(guess, candidate.lowest + 1), candidate.highest));
    }
  }

  /** Whether the candidate is proven to reach the target, trying first to settle that. */
  private reaches(candidate: Candidate, target: number): boolean {
    const { solver, meter } = this;
    const isOpen = (): boolean =>
      !meter.isStopped && candidate.lowest < target && target <= candidate.highest;

    if (isOpen() && candidate.isOnIsland) {
      const bound = solver.afterPass(target);
      if (isOpen() && bound < target) candidate.highest = bound;
    }
    if (isOpen()) {
      const bound = solver.afterMove(candidate.move, target);
      if (isOpen()) candidate[bound < target ? 'highest' : 'lowest'] = bound;
    }
    return candidate.lowest >= target;
  }
}

import { FISH_VALUE } from '../eval/evaluate.js';
import { MAX_MARGIN } from '../position/position.js';
import type { RootMove } from '../search/root-move.js';
import type { RootRanking } from '../search/root-ranking.js';
import type { TimeManager } from '../search/timeman.js';
import type { EndgameSolver } from './solver.js';

/**
 * Narrows the bounds of the root moves: first to a win, draw or loss, and then to exact margins.
 * All that it learns stays in those bounds and in the solver's table, so after a stop it can simply
 * be run again.
 */
export class RootProver {
  constructor(
    private readonly solver: EndgameSolver,
    private readonly time: TimeManager,
    private readonly ranking: RootRanking,
  ) {}

  /** Takes the moves most promising first. The proof is complete unless the time manager stops. */
  advance(rootMoves: readonly RootMove[], lines: number): void {
    const { draw } = this.ranking;
    for (const target of [draw + 1, draw]) {
      if (rootMoves.some((rootMove) => this.reaches(rootMove, target))) break;
    }
    for (const rootMove of this.ranking.choose(rootMoves, lines)) {
      if (!this.reaches(rootMove, draw + 1)) this.reaches(rootMove, draw);
    }

    const margins: number[] = [];
    for (const rootMove of rootMoves) {
      const toBeat = margins.length < lines ? -MAX_MARGIN : margins[lines - 1];
      if (!this.reaches(rootMove, toBeat + 1)) continue;
      this.findExactMargin(rootMove);
      margins.push(rootMove.lowerBound);
      margins.sort((a, b) => b - a);
    }
  }

  /** As in MTD(f): null-window searches, starting from the estimate, until the bounds meet. */
  private findExactMargin(rootMove: RootMove): void {
    const guess = Math.round(rootMove.estimate / FISH_VALUE);
    while (!rootMove.isExact && !this.time.isStopped) {
      const target = Math.min(Math.max(guess, rootMove.lowerBound + 1), rootMove.upperBound);
      this.reaches(rootMove, target);
    }
  }

  /** Whether the move is proven to reach the target. Runs the solver if its bounds do not say. */
  private reaches(rootMove: RootMove, target: number): boolean {
    const { solver, time } = this;
    const isOpen = (): boolean =>
      !time.isStopped && rootMove.lowerBound < target && target <= rootMove.upperBound;

    if (isOpen() && rootMove.isOnIsland) {
      const bound = solver.afterPass(target);
      if (isOpen() && bound < target) rootMove.upperBound = bound;
    }
    if (isOpen()) {
      const bound = solver.afterMove(rootMove.move, target);
      if (isOpen()) rootMove[bound < target ? 'upperBound' : 'lowerBound'] = bound;
    }
    return rootMove.lowerBound >= target;
  }
}

import { FISH_VALUE } from '../eval/evaluate';
import { MAX_MARGIN } from '../position/position';
import { RootMove } from '../search/root-move';
import { RootRanking } from '../search/root-ranking';
import { TimeManager } from '../search/timeman';
import { EndgameSolver } from './solver';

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
  advance(rootMoves: RootMove[], lines: i32): void {
    const draw = this.ranking.draw;
    if (!this.provesWin(rootMoves)) this.anyReaches(rootMoves, draw);
    const chosen = this.ranking.choose(rootMoves, lines);
    for (let index = 0; index < chosen.length; index++) {
      if (!this.reaches(chosen[index], draw + 1)) this.reaches(chosen[index], draw);
    }

    // The highest first.
    const margins: i32[] = [];
    for (let index = 0; index < rootMoves.length; index++) {
      const rootMove = rootMoves[index];
      const toBeat = margins.length < lines ? -MAX_MARGIN : margins[lines - 1];
      if (!this.reaches(rootMove, toBeat + 1)) continue;
      this.findExactMargin(rootMove);
      let at = margins.length;
      for (; at > 0 && margins[at - 1] < rootMove.lowerBound; at--) margins[at] = margins[at - 1];
      margins[at] = rootMove.lowerBound;
    }
  }

  /** False means that no move wins, unless the time manager stops. */
  provesWin(rootMoves: RootMove[]): bool {
    return this.anyReaches(rootMoves, this.ranking.draw + 1);
  }

  /** As in MTD(f): null-window searches, starting from the estimate, until the bounds meet. */
  private findExactMargin(rootMove: RootMove): void {
    const guess = i32(Math.round(rootMove.estimate / FISH_VALUE));
    while (!rootMove.isExact && !this.time.isStopped) {
      this.reaches(rootMove, min(max(guess, rootMove.lowerBound + 1), rootMove.upperBound));
    }
  }

  private anyReaches(rootMoves: RootMove[], target: i32): bool {
    for (let index = 0; index < rootMoves.length; index++) {
      if (this.reaches(rootMoves[index], target)) return true;
    }
    return false;
  }

  /** Whether the move is proven to reach the target. Runs the solver if its bounds do not say. */
  private reaches(rootMove: RootMove, target: i32): bool {
    if (this.isOpen(rootMove, target) && rootMove.isOnIsland) {
      const bound = this.solver.afterPass(target);
      if (!this.time.isStopped && bound < target) rootMove.upperBound = bound;
    }
    if (this.isOpen(rootMove, target)) {
      const bound = this.solver.afterMove(rootMove.move, target);
      if (this.time.isStopped) return false;
      if (bound < target) rootMove.upperBound = bound;
      else rootMove.lowerBound = bound;
    }
    return rootMove.lowerBound >= target;
  }

  private isOpen(rootMove: RootMove, target: i32): bool {
    return !this.time.isStopped && rootMove.lowerBound < target && target <= rootMove.upperBound;
  }
}

import type { PackedMove } from '../position/move.js';
import type { RootMove } from './root-move.js';

/** A search that estimates and ranks the root moves, a little better with each iteration. */
export interface HeuristicSearch {
  /** How many turns ahead it has looked. */
  readonly depth: number;
  /** One iteration. If it is stopped, the moves are left in the best order known. */
  deepen(): void;
  /** Returns a function that gives the moves expected after this one, as they are made. */
  expectedReplies(rootMove: RootMove): () => PackedMove;
}

/** The choices that an analysis ranks. */
export class Root {
  /** Estimates cannot tell good fills from bad, so they never displace the island solver's. */
  readonly firstRanked: number;

  /**
   * `moves` are most promising first, and `lines` of them will be reported. `isFilling` means that
   * the mover has only islands left.
   */
  constructor(readonly moves: RootMove[], readonly lines: number, readonly isFilling: boolean) {
    this.firstRanked = isFilling ? 1 : 0;
  }

  /** Private tiles can wait, so a move on an island is searched only if it may be reported. */
  isCandidate(index: number): boolean {
    return index < this.lines || !this.moves[index].isOnIsland
      || (this.isFilling && this.lines > 1);
  }

  candidates(): RootMove[] {
    return this.moves.filter((_, index) => this.isCandidate(index));
  }
}

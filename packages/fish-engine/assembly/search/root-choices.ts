import { RootMove } from './root-move';

/** The choices that an analysis ranks. */
export class RootChoices {
  /** Estimates cannot tell good fills from bad, so they never displace the island solver's. */
  readonly firstRanked: i32;

  /**
   * `moves` are most promising first, and `lines` of them will be reported. `isFilling` means that
   * the mover has only islands left.
   */
  constructor(readonly moves: RootMove[], readonly lines: i32, private readonly isFilling: bool) {
    this.firstRanked = isFilling ? 1 : 0;
  }

  /** Private tiles can wait, so a move on an island is searched only if it may be reported. */
  isCandidate(index: i32): bool {
    return index < this.lines || !this.moves[index].isOnIsland
      || (this.isFilling && this.lines > 1);
  }

  candidates(): RootMove[] {
    const candidates: RootMove[] = [];
    for (let index = 0; index < this.moves.length; index++) {
      if (this.isCandidate(index)) candidates.push(this.moves[index]);
    }
    return candidates;
  }
}

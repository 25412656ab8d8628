import { FISH_VALUE } from '../eval/evaluate';
import { MAX_MARGIN, Position } from '../position/position';
import { RootMove } from './root-move';

export const enum Outcome {
  Loss,
  Draw,
  Win,
  Unproven,
}

/** Turns the bounds of root moves into wins, draws and losses, and ranks the moves by them. */
export class RootRanking {
  /** The margin that draws. One more wins. */
  readonly draw: i32;

  /** A player with no opponents always wins. */
  constructor(position: Position) {
    this.draw = position.playerCount === 1 ? -2 * MAX_MARGIN : -position.rootMargin;
  }

  outcomeOf(rootMove: RootMove): Outcome {
    const worst = this.result(rootMove.lowerBound);
    return worst === this.result(rootMove.upperBound) ? worst : Outcome.Unproven;
  }

  /** Whether `first` has an outcome that no root move can better. */
  isProvenBest(first: RootMove, all: RootMove[]): bool {
    for (let index = 0; index < all.length; index++) {
      if (this.result(all[index].upperBound) > this.result(first.lowerBound)) return false;
    }
    return true;
  }

  /** The best `count`: in the order given, except where a proof shows another to be better. */
  choose(rootMoves: RootMove[], count: i32): RootMove[] {
    // Only a lower bound can promote a move, and comparing thousands of lines would take long.
    if (rootMoves.every((move) => move.lowerBound === -MAX_MARGIN)) {
      return rootMoves.slice(0, count);
    }
    const ranked = rootMoves.slice();
    for (let rank = 0; rank < min(count, ranked.length); rank++) {
      let best = rank;
      for (let index = rank + 1; index < ranked.length; index++) {
        if (this.outranks(ranked[index], ranked[best])) best = index;
      }
      const chosen = ranked[best];
      ranked.copyWithin(rank + 1, rank, best);
      ranked[rank] = chosen;
    }
    return ranked.slice(0, count);
  }

  /**
   * The values of the chosen moves, adjusted so that they never rise down the list. Estimates can
   * disagree with the order when they come from different depths or a proof overrules them.
   */
  descendingValues(chosen: RootMove[]): f64[] {
    const values = chosen.map<f64>((rootMove) => rootMove.value);
    for (let index = 1; index < values.length; index++) {
      const proven = f64(chosen[index].lowerBound * FISH_VALUE);
      values[index] = max(min(values[index], values[index - 1]), proven);
    }
    for (let index = values.length - 1; index > 0; index--) {
      values[index - 1] = max(values[index - 1], values[index]);
    }
    return values;
  }

  private outranks(a: RootMove, b: RootMove): bool {
    if (a.lowerBound >= b.upperBound) return a.lowerBound > b.lowerBound;
    const proven = this.result(a.lowerBound);
    return proven > this.result(b.lowerBound) && proven >= this.result(b.upperBound);
  }

  private result(margin: i32): Outcome {
    return margin === this.draw ? Outcome.Draw : margin > this.draw ? Outcome.Win : Outcome.Loss;
  }
}

import type { Outcome } from '../analysis.js';
import { FISH_VALUE } from '../eval/evaluate.js';
import type { RootMove } from './root-move.js';

/** Turns the bounds of root moves into wins, draws and losses, and ranks the moves by them. */
export class RootRanking {
  /** The margin that draws. One more wins. */
  readonly draw: number;

  /** A player with no opponents always wins. */
  constructor(rootMargin: number, playerCount: number) {
    this.draw = playerCount === 1 ? -Infinity : 0 - rootMargin;
  }

  outcomeOf({ lowerBound, upperBound }: RootMove): Outcome | undefined {
    const result = this.result(lowerBound);
    if (result !== this.result(upperBound)) return undefined;
    return result === 0 ? 'draw' : result > 0 ? 'win' : 'loss';
  }

  /** Whether `first` has an outcome that no root move can better. */
  isProvenBest(first: RootMove, all: readonly RootMove[]): boolean {
    return all.every(({ upperBound }) => this.result(upperBound) <= this.result(first.lowerBound));
  }

  /** The best `count`: in the order given, except where a proof shows another to be better. */
  choose(rootMoves: readonly RootMove[], count: number): RootMove[] {
    const rest = [...rootMoves];
    return Array.from({ length: Math.min(count, rest.length) }, () => {
      const best = rest.reduce((a, b) => (this.outranks(b, a) ? b : a));
      rest.splice(rest.indexOf(best), 1);
      return best;
    });
  }

  /**
   * The values of the chosen moves, adjusted so that they never rise down the list. Estimates can
   * disagree with the order when they come from different depths or a proof overrules them.
   */
  descendingValues(chosen: readonly RootMove[]): number[] {
    const values = chosen.map(({ value }) => value);
    for (let index = 1; index < values.length; index++) {
      values[index] = Math.max(
        Math.min(values[index], values[index - 1]),
        chosen[index].lowerBound * FISH_VALUE,
      );
    }
    for (let index = values.length - 1; index > 0; index--) {
      values[index - 1] = Math.max(values[index - 1], values[index]);
    }
    return values;
  }

  private outranks(a: RootMove, b: RootMove): boolean {
    if (a.lowerBound >= b.upperBound) return a.lowerBound > b.lowerBound;
    const proven = this.result(a.lowerBound);
    return proven > this.result(b.lowerBound) && proven >= this.result(b.upperBound);
  }

  private result(margin: number): number {
    return Math.sign(margin - this.draw);
  }
}

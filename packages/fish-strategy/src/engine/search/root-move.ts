import type { Outcome } from '../analysis.js';
import { FISH } from '../eval/evaluate.js';
import { OUT_OF_REACH } from '../position/position.js';

/** A choice at the root, with what is known of the final margin that it leads to. */
export class Candidate {
  /** Proven bounds, in whole fish. Like all margins inside the engine, less the head start. */
  lowest = -OUT_OF_REACH;
  highest = OUT_OF_REACH;

  /** The estimate is in `FISH`, and the search keeps it up to date. */
  constructor(readonly move: number, readonly isOnIsland: boolean, public estimate: number) {}

  get isExact(): boolean {
    return this.lowest === this.highest;
  }

  /** The estimate, kept within what is proven. */
  get value(): number {
    return Math.min(Math.max(this.estimate, this.lowest * FISH), this.highest * FISH);
  }
}

/** Says what margins mean for the result of the game. */
export class Judge {
  /** The margin that draws. One more wins. */
  readonly draw: number;

  /** A player with no opponents always wins. */
  constructor(headStart: number, playerCount: number) {
    this.draw = playerCount === 1 ? -Infinity : 0 - headStart;
  }

  outcomeOf({ lowest, highest }: Candidate): Outcome | undefined {
    const result = this.result(lowest);
    if (result !== this.result(highest)) return undefined;
    return result === 0 ? 'draw' : result > 0 ? 'win' : 'loss';
  }

  /** Whether `first` has an outcome that none of the candidates can better. */
  isProvenBest(first: Candidate, all: readonly Candidate[]): boolean {
    return all.every(({ highest }) => this.result(highest) <= this.result(first.lowest));
  }

  /** The best `count`: in the order given, except where a proof shows another to be better. */
  choose(candidates: readonly Candidate[], count: number): Candidate[] {
    const rest = [...candidates];
    return Array.from({ length: Math.min(count, rest.length) }, () => {
      const best = rest.reduce((a, b) => (this.outranks(b, a) ? b : a));
      rest.splice(rest.indexOf(best), 1);
      return best;
    });
  }

  /** Estimates from different depths, or overruled by a proof, are brought in line with the order. */
  descendingValues(chosen: readonly Candidate[]): number[] {
    const values = chosen.map(({ value }) => value);
    for (let index = 1; index < values.length; index++) {
      values[index] = Math.max(
        Math.min(values[index], values[index - 1]),
        chosen[index].lowest * FISH,
      );
    }
    for (let index = values.length - 1; index > 0; index--) {
      values[index - 1] = Math.max(values[index - 1], values[index]);
    }
    return values;
  }

  private outranks(a: Candidate, b: Candidate): boolean {
    if (a.lowest >= b.highest) return a.lowest > b.lowest;
    const assured = this.result(a.lowest);
    return assured > this.result(b.lowest) && assured >= this.result(b.highest);
  }

  private result(margin: number): number {
    return Math.sign(margin - this.draw);
  }
}

import { COLORS } from '@proj/fish-core';
import { raise } from '@proj/fish-core/problems';
import type { MatchGame } from './statistics.js';

/** The hypotheses of a sequential test, each as the Elo of the first player over the second. */
export interface SprtOptions {
  /** H0. */
  readonly elo0: number;
  /** H1, which must be greater. */
  readonly elo1: number;
}

/** Where a sequential test stands. Each of its two kinds of error has a chance of 5%. */
export interface SprtResult extends SprtOptions {
  /** The log-likelihood ratio of H1 over H0. */
  readonly llr: number;
  /** H0 is accepted once the ratio falls to this bound. */
  readonly lower: number;
  /** H1 is accepted once the ratio rises to this bound. */
  readonly upper: number;
  /** It is `null` while the test is undecided. */
  readonly accepted: 'H0' | 'H1' | null;
  /** On how many boards the first player took 0, ½, 1, 1½ and 2 points from the two games. */
  readonly pairs: readonly number[];
}

const ERROR_RATE = 0.05;
const BOUND = Math.log((1 - ERROR_RATE) / ERROR_RATE);
const MAX_ELO = 2000;
const HALF_POINTS_IN_A_PAIR = 4;
const BISECTIONS = 50;

/**
 * The generalised sequential probability ratio test, on the five outcomes of a pair of games. It
 * assumes nothing about the rate of draws, or about how much a board favours one seat.
 */
export class SequentialTest {
  private readonly pairs = Array<number>(HALF_POINTS_IN_A_PAIR + 1).fill(0);
  private firstOfPair: MatchGame | undefined;

  constructor(private readonly hypotheses: SprtOptions) {
    const { elo0, elo1 } = hypotheses;
    if (-MAX_ELO <= elo0 && elo0 < elo1 && elo1 <= MAX_ELO) return;
    const expected = `two Elo differences within ±${MAX_ELO}, the smaller first`;
    raise('out-of-range', `expected ${expected}, got ${elo0} and ${elo1}`, ['sprt']);
  }

  /** Takes the next game of the match, and returns whether the test is now decided. */
  add(game: MatchGame): boolean {
    const first = this.firstOfPair;
    this.firstOfPair = first ? undefined : game;
    // A game that both forfeit says nothing about who is stronger, and spoils its pair.
    if (!first || [first, game].some(({ result }) => result.winners.length === 0)) return false;
    const outcome = halfPointsIn(first) + halfPointsIn(game);
    this.pairs[outcome] = (this.pairs[outcome] ?? 0) + 1;
    return this.result.accepted !== null;
  }

  get result(): SprtResult {
    const { elo0, elo1 } = this.hypotheses;
    const llr = misfit(this.pairs, scoreAt(elo0)) - misfit(this.pairs, scoreAt(elo1));
    const accepted = llr >= BOUND ? 'H1' : llr <= -BOUND ? 'H0' : null;
    return { elo0, elo1, llr, lower: -BOUND, upper: BOUND, accepted, pairs: [...this.pairs] };
  }
}

function halfPointsIn({ seating, result: { winners } }: MatchGame): number {
  return winners.some((color) => seating[COLORS.indexOf(color)] === 0) ? 2 / winners.length : 0;
}

function scoreAt(elo: number): number {
  return 1 / (1 + 10 ** (-elo / 400));
}

/**
 * How much log-likelihood is lost by insisting that the mean score is `mean`. The likeliest such
 * distribution divides the frequency of each score x by 1 + λ(x − mean), for a Lagrange multiplier
 * λ that maximises the sum below. That sum is concave, so bisection on its slope finds λ.
 */
function misfit(pairs: readonly number[], mean: number): number {
  const sum = (term: (deviation: number) => number): number =>
    pairs.reduce(
      (total, count, outcome) =>
        count === 0 ? total : total + count * term(outcome / HALF_POINTS_IN_A_PAIR - mean),
      0,
    );
  let [low, high] = [-1 / (1 - mean), 1 / mean];
  for (let step = 0; step < BISECTIONS; step++) {
    const middle = (low + high) / 2;
    if (sum((deviation) => deviation / (1 + middle * deviation)) > 0) low = middle;
    else high = middle;
  }
  return sum((deviation) => Math.log1p(deviation * (low + high) / 2));
}

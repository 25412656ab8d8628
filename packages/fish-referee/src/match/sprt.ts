import { raise } from '@proj/common/fish';
import type { MatchGame } from './match-game.js';
import { Repeats } from './repeats.js';
import { pointsOf } from './statistics.js';

/** The hypotheses of a sequential test, each as the logistic Elo of the first player over the second. */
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
  /** Whether it gave up undecided, because the games had come to be all repeats or without a winner. */
  readonly exhausted: boolean;
  /**
   * On how many boards the first player took 0, ½, 1, 1½ and 2 points from the two games. Between
   * players that use no chance, a board counts once.
   */
  readonly pairs: readonly number[];
}

const ERROR_RATE = 0.05;
const BOUND = Math.log((1 - ERROR_RATE) / ERROR_RATE);
const MAX_ELO = 2000;
const HALF_POINTS_IN_A_PAIR = 4;
const BISECTIONS = 50;
/** Players that seldom use chance may repeat a few boards in a row. */
const FEWEST_IDLE_PAIRS = 20;

/**
 * The generalised sequential probability ratio test, on the five outcomes of a pair of games. It
 * assumes nothing about the rate of draws, or about how much a board favours one seat.
 */
export class SequentialTest {
  private readonly allPairs = Array<number>(HALF_POINTS_IN_A_PAIR + 1).fill(0);
  private readonly newPairs = [...this.allPairs];
  private readonly repeats = new Repeats();
  private firstOfPair: MatchGame | undefined;
  /** How many pairs there were up to the last that told something new, and how many since. */
  private usefulPairs = 0;
  private idlePairs = 0;

  /** `openings` is how many boards the match goes round, if it does. */
  constructor(private readonly hypotheses: SprtOptions, private readonly openings = 0) {
    const { elo0, elo1 } = hypotheses;
    if (-MAX_ELO <= elo0 && elo0 < elo1 && elo1 <= MAX_ELO) return;
    const expected = `two Elo differences within ±${MAX_ELO}, the smaller first`;
    raise('out-of-range', `expected ${expected}, got ${elo0} and ${elo1}`, ['sprt']);
  }

  /** Takes the next game of the match, and returns whether the test is now over. */
  add(game: MatchGame): boolean {
    const first = this.firstOfPair;
    this.firstOfPair = first ? undefined : game;
    if (!first) return false;
    this.idlePairs++;
    // A game that both forfeit says nothing about who is stronger, and spoils its pair.
    if ([first, game].every(({ result }) => result.winners.length > 0)) this.addPair(first, game);
    const { accepted, exhausted } = this.result;
    return accepted !== null || exhausted;
  }

  get result(): SprtResult {
    const { elo0, elo1 } = this.hypotheses;
    const { sample: pairs, weight } = this.repeats.weigh(this.allPairs, this.newPairs);
    const llr = weight * (misfit(pairs, scoreAt(elo0)) - misfit(pairs, scoreAt(elo1)));
    const accepted = llr >= BOUND ? 'H1' : llr <= -BOUND ? 'H0' : null;
    const patience = Math.max(FEWEST_IDLE_PAIRS, this.openings, this.usefulPairs);
    const exhausted = accepted === null && this.idlePairs >= patience;
    return { elo0, elo1, llr, lower: -BOUND, upper: BOUND, accepted, exhausted, pairs: [...pairs] };
  }

  private addPair(first: MatchGame, second: MatchGame): void {
    const outcome = 2 * (pointsOf(0, first) + pointsOf(0, second));
    this.allPairs[outcome] = (this.allPairs[outcome] ?? 0) + 1;
    if (![this.repeats.add(first), this.repeats.add(second)].includes(true)) return;
    this.newPairs[outcome] = (this.newPairs[outcome] ?? 0) + 1;
    this.usefulPairs += this.idlePairs;
    this.idlePairs = 0;
  }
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

import { Matrix } from './matrix.js';
import { type Estimate, Z } from './statistics.js';

/** The games between two players. */
export interface Encounter {
  readonly players: readonly [number, number];
  /** How many games they count as. */
  readonly weight: number;
  /** How many of those the first player won, with a draw as a half. */
  readonly points: number;
}

const ELO_PER_LOGIT = 400 / Math.LN10;
/** Each player's imagined draws, shared among all the others. They keep every rating finite. */
const PRIOR_DRAWS = 1;
/** In logits. A longer step of Newton's method may overshoot. */
const LONGEST_STEP = 1;
const TOLERANCE = 1e-9;
const MAX_STEPS = 200;

/**
 * Fits the Bradley-Terry model by Newton's method, and returns each player's rating on the Elo
 * scale with a mean of 0. The intervals come from the curvature of the likelihood at its peak.
 */
export function fitRatings(playerCount: number, encounters: readonly Encounter[]): Estimate[] {
  const points = pointsTable(playerCount, encounters);
  let strengths = Array<number>(playerCount).fill(0);
  for (let steps = 1;; steps++) {
    const { gradient, covariance } = derivativesAt(strengths, points);
    const step = covariance.times(gradient);
    const length = Math.max(...step.map(Math.abs));
    if (length < TOLERANCE || steps === MAX_STEPS) {
      return strengths.map((strength, player) => {
        const value = ELO_PER_LOGIT * strength;
        const reach = ELO_PER_LOGIT * Z * Math.sqrt(covariance.at(player, player));
        return { value, low: value - reach, high: value + reach };
      });
    }
    const scale = Math.min(1, LONGEST_STEP / length);
    strengths = strengths.map((strength, player) => strength + scale * (step[player] ?? 0));
  }
}

/** The points that the player of each row took from that of each column, the prior included. */
function pointsTable(playerCount: number, encounters: readonly Encounter[]): Matrix {
  const table = new Matrix(playerCount);
  for (let row = 0; row < playerCount; row++) {
    for (let column = 0; column < playerCount; column++) {
      if (row !== column) table.set(row, column, PRIOR_DRAWS / 2 / (playerCount - 1));
    }
  }
  for (const { players: [first, second], weight, points } of encounters) {
    table.add(first, second, points);
    table.add(second, first, weight - points);
  }
  return table;
}

function derivativesAt(
  strengths: readonly number[],
  points: Matrix,
): { gradient: number[]; covariance: Matrix } {
  const information = new Matrix(strengths.length);
  const gradient = strengths.map((own, player) => {
    let surplus = 0;
    for (const [rival, other] of strengths.entries()) {
      const games = points.at(player, rival) + points.at(rival, player);
      const chance = 1 / (1 + Math.exp(other - own));
      const variance = games * chance * (1 - chance);
      surplus += points.at(player, rival) - games * chance;
      information.add(player, player, variance);
      information.add(player, rival, -variance);
    }
    return surplus;
  });
  return { gradient, covariance: pseudoInverse(information) };
}

/**
 * Games tell only the differences between ratings, so the information matrix is singular. Adding
 * 1/n to each cell before inverting, and taking it off after, holds the mean rating at 0.
 */
function pseudoInverse(matrix: Matrix): Matrix {
  const addToAll = (amount: number): void => {
    for (let row = 0; row < matrix.size; row++) {
      for (let column = 0; column < matrix.size; column++) matrix.add(row, column, amount);
    }
  };
  addToAll(1 / matrix.size);
  matrix.invert();
  addToAll(-1 / matrix.size);
  return matrix;
}

import { BitSurveyor } from './bit-surveyor.js';
import { Bitboard } from './bitboard.js';
import { CellSurveyor } from './cell-surveyor.js';
import { countsFish, FEATURE_COUNT, Survey, type Surveyor } from './features.js';
import type { Game } from './game.js';
import { WEIGHTS } from './weights.js';

/** Estimates are whole numbers, with this many to a fish. */
export const FISH = 64;

/** With this many shared tiles or more, the weights of the opening apply in full. */
export const OPENING_TILES = 48;

/** The columns of `WEIGHTS`. Each is for the player in turn, and the next is for the others. */
export const PLACING = 0;
export const OPENING = 2;
export const ENDING = 4;

export type Weights = readonly (readonly number[])[];

/** Estimates the final margin as a weighted sum of each player's features. */
export class Evaluator {
  readonly survey: Survey;
  /** What one estimate costs, in nodes. */
  readonly cost: number;
  private readonly surveyor: Surveyor;
  /** Column after column. */
  private readonly weights: Int32Array;
  private readonly totals: Int32Array;

  constructor(private readonly game: Game, weights: Weights = WEIGHTS) {
    this.survey = new Survey(game);
    this.surveyor = Bitboard.fits(game.grid) ? new BitSurveyor(game) : new CellSurveyor(game);
    this.cost = this.surveyor.cost;
    this.totals = new Int32Array(game.playerCount);
    this.weights = new Int32Array(weights[0].length * FEATURE_COUNT);
    weights.forEach((row, feature) => {
      const worth = FISH * featureWorth(game, feature);
      row.forEach((weight, column) => {
        this.weights[column * FEATURE_COUNT + feature] = Math.round(weight * worth);
      });
    });
  }

  /** Player 0's final margin. Also brings `survey` up to date. */
  estimate(): number {
    const { game, survey, totals } = this;
    this.surveyor.fill(survey);
    const early = Math.min(survey.sharedTiles, OPENING_TILES);
    for (let player = 0; player < game.playerCount; player++) {
      const role = player === game.turn ? 0 : 1;
      const expected = game.placementsLeft > 0
        ? this.blend(player, PLACING + role, PLACING + role, 0)
        : this.blend(player, OPENING + role, ENDING + role, early);
      totals[player] = (game.scores[player] + survey.pending[player]) * FISH + expected;
    }
    return game.marginOf(totals);
  }

  private blend(player: number, opening: number, ending: number, early: number): number {
    const { weights, survey: { features } } = this;
    let openingSum = 0;
    let endingSum = 0;
    for (let feature = 0; feature < FEATURE_COUNT; feature++) {
      const amount = features[player * FEATURE_COUNT + feature];
      openingSum = (openingSum + Math.imul(amount, weights[opening * FEATURE_COUNT + feature])) | 0;
      endingSum = (endingSum + Math.imul(amount, weights[ending * FEATURE_COUNT + feature])) | 0;
    }
    return (endingSum + (openingSum - endingSum) * early / OPENING_TILES) | 0;
  }
}

/** What does not count fish is weighed in average tiles, so one set of weights suits any board. */
export function featureWorth(game: Game, feature: number): number {
  return countsFish(feature) ? 1 : game.grid.meanFish;
}

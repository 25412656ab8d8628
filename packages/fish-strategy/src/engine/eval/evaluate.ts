import type { Islands } from '../endgame/island-solver.js';
import { Region } from '../endgame/region.js';
import { Bitboard } from '../position/bitboard.js';
import { isSeveral } from '../position/bits.js';
import type { Game } from '../position/position.js';
import { BitSurveyor } from './bitboard-extractor.js';
import { Survey, type Surveyor } from './eval-info.js';
import { FEATURE_COUNT, FIRST_COUNT } from './features.js';
import { CellSurveyor } from './mailbox-extractor.js';
import { WEIGHTS } from './weights.js';

/** Estimates are whole numbers, with this many to a fish. */
export const FISH = 256;

/** A stage is the number of shared tiles, up to this many. */
const OPENING = 48;
const PLACING = OPENING + 1;

/** Larger islands may take long to solve, so their ceiling stands in for their value. */
const SMALL_ISLAND = 10;

/** Estimates the final margin: for each player, the fish it is sure of plus its weighted features. */
export class Evaluator {
  readonly survey: Survey;
  /** What one estimate costs, in nodes. */
  readonly cost: number;
  private readonly surveyor: Surveyor;
  private readonly region: Region;
  /** For each stage: the weights of the player in turn, then those of the others. */
  private readonly weights = new Int32Array((PLACING + 1) * 2 * FEATURE_COUNT);
  private readonly totals: Int32Array;

  constructor(private readonly game: Game, private readonly islands: Islands) {
    this.survey = new Survey(game);
    this.surveyor = Bitboard.fits(game.grid) ? new BitSurveyor(game) : new CellSurveyor(game);
    this.cost = this.surveyor.cost;
    this.region = new Region(game);
    this.totals = new Int32Array(game.playerCount);
    for (let stage = 0; stage <= PLACING; stage++) {
      const [placing, opening, ending] = mixOf(stage);
      for (let index = 0; index < 2 * FEATURE_COUNT; index++) {
        const feature = index % FEATURE_COUNT;
        const role = index < FEATURE_COUNT ? 0 : 1;
        const row = WEIGHTS[feature];
        const weight = placing * row[role] + opening * row[2 + role] + ending * row[4 + role];
        this.weights[stage * 2 * FEATURE_COUNT + index] = Math.round(
          FISH * weight * unitOf(game, feature),
        );
      }
    }
  }

  /** The stage of the game at the last estimate. */
  get stage(): number {
    return this.game.placementsLeft > 0 ? PLACING : Math.min(this.survey.sharedTiles, OPENING);
  }

  /** Player 0's final margin. Also brings `survey` up to date. */
  estimate(): number {
    const { game, survey, totals, weights } = this;
    const { features, assured } = survey;
    survey.update(this.surveyor);
    // The first penguin on the board only seems to own it all.
    const isYetToLand = game.endPenguin[game.turn] === game.firstPenguin[game.turn];
    if (game.placementsLeft > 0 && isYetToLand && survey.sharedTiles === 0) return 0;
    if (game.placementsLeft === 0) this.deductWaste();

    for (let player = 0; player < game.playerCount; player++) {
      const first = (2 * this.stage + (player === game.turn ? 0 : 1)) * FEATURE_COUNT;
      const base = player * FEATURE_COUNT;
      let total = (game.scores[player] + assured[player]) * FISH;
      for (let feature = 0; feature < FEATURE_COUNT; feature++) {
        total = (total + Math.imul(features[base + feature], weights[first + feature])) | 0;
      }
      totals[player] = total;
    }
    return game.marginOf(totals);
  }

  /** The survey counts every fish on an island, but few islands can be filled completely. */
  private deductWaste(): void {
    const { region, survey, game: { places, owners, isClassic, ice } } = this;
    region.forget();
    for (let penguin = 0; penguin < places.length; penguin++) {
      if (survey.isActive[penguin] || ice.exits[places[penguin]] === 0) continue;
      region.clear();
      region.gather(penguin);
      if (region.size === 0 || isSeveral(region.players)) continue;
      const value = region.tileCount <= SMALL_ISLAND
        ? this.islands.value(penguin, region.key.low, region.key.high)
        : region.ceiling();
      const counted = region.fish + (isClassic ? 0 : region.fishUnderCrew);
      survey.assured[owners[penguin]] -= counted - value;
    }
  }
}

/** How much the placing, opening and ending columns of `WEIGHTS` count at a stage. */
export function mixOf(stage: number): [placing: number, opening: number, ending: number] {
  return stage === PLACING ? [1, 0, 0] : [0, stage / OPENING, 1 - stage / OPENING];
}

/** What does not count fish is weighed in average tiles, so one set of weights suits any board. */
export function unitOf(game: Game, feature: number): number {
  return feature < FIRST_COUNT ? 1 : game.grid.meanFish;
}

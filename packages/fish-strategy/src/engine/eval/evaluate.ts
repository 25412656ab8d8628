import type { IslandSolver } from '../endgame/island-solver.js';
import { Region } from '../endgame/region.js';
import { Bitboard } from '../position/bitboard.js';
import { isSeveral } from '../position/bits.js';
import type { EnginePosition } from '../position/position.js';
import { BitboardExtractor } from './bitboard-extractor.js';
import { EvalInfo, type FeatureExtractor } from './eval-info.js';
import { FEATURE_COUNT, FISH_FEATURE_COUNT } from './features.js';
import { MailboxExtractor } from './mailbox-extractor.js';
import { WEIGHTS } from './weights.js';

/** Evaluations are whole numbers, like centipawns, with this many to a fish. */
export const FISH_VALUE = 256;

/** The game phase is the number of shared tiles, up to `OPENING`. Placing is a phase of its own. */
const OPENING = 48;
const PLACING = OPENING + 1;

/** Larger islands may take long to solve, so an upper bound stands in for their value. */
const SMALL_ISLAND = 10;

/**
 * The static evaluation, an estimate of the final margin. A player's total is its score, its
 * secured fish and a weighted sum of its features. The weights are tapered by game phase.
 */
export class Evaluator {
  readonly info: EvalInfo;
  /** What one evaluation costs, in nodes. */
  readonly cost: number;
  private readonly extractor: FeatureExtractor;
  private readonly region: Region;
  /** For each phase: the weights of the player in turn, then those of the others. */
  private readonly weights = new Int32Array((PLACING + 1) * 2 * FEATURE_COUNT);
  private readonly totals: Int32Array;

  constructor(
    private readonly position: EnginePosition,
    private readonly islandSolver: IslandSolver,
  ) {
    this.info = new EvalInfo(position);
    this.extractor = Bitboard.fits(position.grid)
      ? new BitboardExtractor(position)
      : new MailboxExtractor(position);
    this.cost = this.extractor.cost;
    this.region = new Region(position);
    this.totals = new Int32Array(position.playerCount);
    for (let phase = 0; phase <= PLACING; phase++) {
      const [placing, opening, ending] = phaseBlend(phase);
      for (let index = 0; index < 2 * FEATURE_COUNT; index++) {
        const feature = index % FEATURE_COUNT;
        const role = index < FEATURE_COUNT ? 0 : 1;
        const row = WEIGHTS[feature];
        const weight = placing * row[role] + opening * row[2 + role] + ending * row[4 + role];
        this.weights[phase * 2 * FEATURE_COUNT + index] = Math.round(
          FISH_VALUE * weight * unitOf(position, feature),
        );
      }
    }
  }

  /** The game phase at the last evaluation. */
  get phase(): number {
    return this.position.placementsLeft > 0 ? PLACING : Math.min(this.info.sharedTiles, OPENING);
  }

  /** Player 0's final margin. Also brings `info` up to date. */
  evaluate(): number {
    const { position, info, totals, weights } = this;
    const { features, securedFish } = info;
    const { turn } = position;
    info.update(this.extractor);
    // Until an opponent has placed, the whole board would count as the first player's own.
    const hasNoPenguin = position.endPenguin[turn] === position.firstPenguin[turn];
    if (position.placementsLeft > 0 && hasNoPenguin && info.sharedTiles === 0) return 0;
    if (position.placementsLeft === 0) this.correctIslandValues();

    for (let player = 0; player < position.playerCount; player++) {
      const first = (2 * this.phase + (player === turn ? 0 : 1)) * FEATURE_COUNT;
      const base = player * FEATURE_COUNT;
      let total = (position.scores[player] + securedFish[player]) * FISH_VALUE;
      for (let feature = 0; feature < FEATURE_COUNT; feature++) {
        total = (total + Math.imul(features[base + feature], weights[first + feature])) | 0;
      }
      totals[player] = total;
    }
    return position.marginOf(totals);
  }

  /** `securedFish` counts every fish on an island, but few islands can be filled completely. */
  private correctIslandValues(): void {
    const { region, info, position: { places, owners, isClassic, occupancy } } = this;
    region.resetVisited();
    for (let penguin = 0; penguin < places.length; penguin++) {
      if (info.isActive[penguin] || occupancy.exits[places[penguin]] === 0) continue;
      region.clear();
      region.gather(penguin);
      if (region.size === 0 || isSeveral(region.players)) continue;
      const value = region.tileCount <= SMALL_ISLAND
        ? this.islandSolver.value(penguin, region.key.low, region.key.high)
        : region.upperBound();
      const counted = region.fish + (isClassic ? 0 : region.fishUnderPenguins);
      info.securedFish[owners[penguin]] -= counted - value;
    }
  }
}

/** How much the placing, opening and ending columns of `WEIGHTS` count in a phase. */
export function phaseBlend(phase: number): [placing: number, opening: number, ending: number] {
  return phase === PLACING ? [1, 0, 0] : [0, phase / OPENING, 1 - phase / OPENING];
}

/** Counts of tiles and penguins are scaled by the mean fish, so the weights suit any board. */
export function unitOf(position: EnginePosition, feature: number): number {
  return feature < FISH_FEATURE_COUNT ? 1 : position.grid.meanFish;
}

import type { IslandSolver } from '../endgame/island-solver.js';
import { Region } from '../endgame/region.js';
import { isSeveral } from '../position/bits.js';
import type { EnginePosition } from '../position/position.js';
import { BitboardExtractor } from './bitboard-extractor.js';
import { EvalInfo } from './eval-info.js';
import { MailboxExtractor } from './mailbox-extractor.js';
import { NetworkInputs } from './network-inputs.js';
import { type Network, networkFor } from './network.js';

/** Evaluations are whole numbers, like centipawns, with this many to a fish. */
export const FISH_VALUE = 256;

/** Larger islands may take long to solve, so an upper bound stands in for their value. */
const SMALL_ISLAND = 10;

/**
 * The static evaluation. A player's total is its score, its secured fish, and what a small neural
 * network expects it to get of the rest. Only the differences between totals mean anything.
 */
export class Evaluator {
  readonly info: EvalInfo;
  readonly inputs: NetworkInputs;
  /** By player, after `evaluate`. */
  readonly totals: Int32Array;
  /** What one evaluation costs, in nodes. */
  readonly cost: number;
  private readonly region: Region;
  private readonly network: Network;

  constructor(
    private readonly position: EnginePosition,
    private readonly islandSolver: IslandSolver,
  ) {
    const extractor = position.grid.numbering.fitsBitboard
      ? new BitboardExtractor(position)
      : new MailboxExtractor(position);
    this.info = new EvalInfo(position, extractor);
    this.inputs = new NetworkInputs(position, this.info);
    this.totals = new Int32Array(position.playerCount);
    this.cost = extractor.cost;
    this.region = new Region(position);
    this.network = networkFor(position.playerCount);
  }

  /** Player 0's final margin. Also brings `info` up to date. */
  evaluate(): number {
    const { position, info, totals, network } = this;
    const { turn, playerCount } = position;
    info.update();
    if (position.placementsLeft === 0) this.correctIslandValues();
    // Until an opponent has placed, the whole board would count as the first player's own.
    const hasNoPenguin = position.endPenguin[turn] === position.firstPenguin[turn];
    const isTooEarly = position.placementsLeft > 0 && hasNoPenguin && info.sharedTiles === 0;
    for (let player = 0; player < playerCount; player++) {
      totals[player] = isTooEarly
        ? 0
        : (position.scores[player] + info.securedFish[player]) * FISH_VALUE;
    }
    if (info.sharedTiles === 0) return position.marginOf(totals);

    this.inputs.update();
    network.run(this.inputs);
    const unit = FISH_VALUE * position.grid.meanFish;
    for (let seat = 0, player = turn; seat < playerCount; seat++) {
      totals[player] += unit * network.outputs[seat];
      player = player + 1 === playerCount ? 0 : player + 1;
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

import { IslandSolver } from '../endgame/island-solver';
import { Region } from '../endgame/region';
import { MAX_PLAYERS, Position } from '../position/position';
import { truncate } from '../support/numbers';
import { Ints } from '../support/slice';
import { costOn } from './cost';
import { Extractor } from './extractor';
import { Network } from './network';

/** Evaluations are whole numbers, like centipawns, with this many to a fish. */
export const FISH_VALUE = 256;

/** Larger islands may take long to solve, so an upper bound stands in for their value. */
const SMALL_ISLAND = 10;

/**
 * The static evaluation. A player's total is its score, its secured fish, and what a small neural
 * network expects it to get of the rest. Only the differences between totals mean anything.
 */
export class Evaluator {
  /** By player, after `evaluate`. */
  readonly totals: Ints<i32> = Ints.zeroed<i32>(MAX_PLAYERS);
  /** What one evaluation costs, in nodes. */
  readonly cost: i32;
  private readonly region: Region;

  constructor(
    private readonly position: Position,
    readonly extractor: Extractor,
    private readonly network: Network,
    private readonly islandSolver: IslandSolver,
  ) {
    this.cost = costOn(position.grid);
    this.region = extractor.newRegion();
  }

  /** Player 0's final margin. Also brings the extractor up to date. */
  evaluate(): i32 {
    const position = this.position, found = this.extractor, totals = this.totals;
    const turn = position.turn;
    found.extract();
    if (!position.isPlacing) this.correctIslandValues();
    // Until an opponent has placed, the whole board would count as the first player's own.
    const isTooEarly = position.isPlacing && found.sharedTiles === 0
      && position.endPenguin[turn] === position.firstPenguin[turn];
    for (let player = 0; player < position.playerCount; player++) {
      const secured = position.scores[player] + found.securedFish[player];
      totals[player] = isTooEarly ? 0 : secured * FISH_VALUE;
    }
    if (found.sharedTiles > 0) this.addNetwork();
    return position.marginOf(totals);
  }

  private addNetwork(): void {
    const position = this.position, totals = this.totals;
    this.network.run(position, this.extractor);
    for (let seat = 0, player = position.turn; seat < position.playerCount; seat++) {
      totals[player] = truncate(this.network.outputs[seat] * FISH_VALUE + totals[player]);
      player = position.playerAfter(player);
    }
  }

  /** `securedFish` counts every fish on an island, but few islands can be filled completely. */
  private correctIslandValues(): void {
    const position = this.position, found = this.extractor, region = this.region;
    region.resetVisited();
    for (let penguin = 0; penguin < position.penguinCount; penguin++) {
      if (found.isActive[penguin] || !region.gather(penguin) || !region.isIsland) continue;
      const value = region.tileCount <= SMALL_ISLAND
        ? this.islandSolver.value(penguin, region.key())
        : region.upperBound();
      const counted = region.fish + (position.isClassic ? 0 : region.fishUnderPenguins);
      found.securedFish[position.owners[penguin]] -= counted - value;
    }
  }
}

import { Bitboard } from '../position/bitboard.js';
import { lowestBit } from '../position/bits.js';
import { type Cell, DIRECTION_COUNT } from '../position/grid.js';
import type { EnginePosition } from '../position/position.js';
import type { EvalInfo, FeatureExtractor } from './eval-info.js';
import * as F from './features.js';
import { PlayerBitboards } from './player-bitboards.js';

/** Finds the same features as `MailboxExtractor`, several times faster, on a board that fits. */
export class BitboardExtractor implements FeatureExtractor {
  readonly cost = 1;
  nearTiles = 0;
  nearOwnTiles = 0;
  private readonly board: Bitboard;
  /** By player: the free tiles that are one step away, one slide away, and reachable at all. */
  private readonly oneStep = new PlayerBitboards();
  private readonly oneSlide = new PlayerBitboards();
  private readonly reachable = new PlayerBitboards();
  private readonly stepTerritory = new PlayerBitboards();
  private readonly slideTerritory = new PlayerBitboards();
  /** By cell and its exits: the two words of the tiles within two steps, filled in on first use. */
  private readonly nearMasks = new Int32Array(2 * 64 * 64);
  private deadEndsLow = 0;
  private deadEndsHigh = 0;
  private openLow = 0;
  private openHigh = 0;

  constructor(private readonly position: EnginePosition) {
    this.board = new Bitboard(position.grid);
  }

  extract(info: EvalInfo): void {
    const { board, oneStep, oneSlide, reachable } = this;
    const { playerCount, occupancy: { free } } = this.position;
    oneStep.clear();
    oneSlide.clear();
    reachable.clear();
    for (let player = 0; player < playerCount; player++) this.mapReach(player);
    this.voronoi(oneStep, this.stepTerritory);
    this.voronoi(oneSlide, this.slideTerritory);

    board.countNeighbours(free[0], free[1]);
    this.deadEndsLow = ~(board.low | oneStep.anyLow);
    this.deadEndsHigh = ~(board.high | oneStep.anyHigh);
    this.openLow = board.thriceLow;
    this.openHigh = board.thriceHigh;

    info.sharedTiles = board.popCount(reachable.severalLow, reachable.severalHigh);
    info.sharedFish = board.sumFish(reachable.severalLow, reachable.severalHigh);
    for (let player = 0; player < playerCount; player++) {
      this.addFirstMoves(info, player);
      this.addTerritories(info, player);
      this.addPenguins(info, player);
    }
  }

  lookAround(cell: Cell, player: number): void {
    const { board, slideTerritory, nearMasks, position: { occupancy: { exits, free } } } = this;
    const at = 2 * (64 * cell + exits[cell]);
    if ((nearMasks[at] | nearMasks[at + 1]) === 0) this.mapNear(cell, at);
    const low = nearMasks[at];
    const high = nearMasks[at + 1];
    this.nearTiles = board.popCount(low & free[0], high & free[1]);
    this.nearOwnTiles = board.popCount(
      low & slideTerritory.soleLow(player),
      high & slideTerritory.soleHigh(player),
    );
  }

  private mapNear(cell: Cell, at: number): void {
    const { nearMasks, board: { neighbourMasks }, position: { grid, occupancy: { exits } } } = this;
    for (let word = 0; word < 2; word++) {
      let near = neighbourMasks[2 * cell + word];
      for (let open = exits[cell]; open !== 0; open &= open - 1) {
        near |=
          neighbourMasks[2 * grid.neighbours[cell * DIRECTION_COUNT + lowestBit(open)] + word];
      }
      nearMasks[at + word] = word === cell >> 5 ? near & ~(1 << cell) : near;
    }
  }

  private mapReach(player: number): void {
    const { board, position: { places, firstPenguin, endPenguin, occupancy: { free } } } = this;
    let low = 0;
    let high = 0;
    for (let penguin = firstPenguin[player]; penguin < endPenguin[player]; penguin++) {
      const cell = places[penguin];
      if (cell < 32) low |= 1 << cell;
      else high |= 1 << cell;
    }
    board.dilate(low, high);
    this.oneStep.set(player, board.low & free[0], board.high & free[1]);
    board.slide(low, high, free[0], free[1]);
    this.oneSlide.set(player, board.low, board.high);
    board.floodFill(board.low, board.high, free[0], free[1]);
    this.reachable.set(player, board.low, board.high);
  }

  /** Grows each player's territory over the shared tiles, one step at a time. */
  private voronoi(starts: PlayerBitboards, territory: PlayerBitboards): void {
    const { board, reachable: { severalLow, severalHigh }, position: { playerCount } } = this;
    territory.clear();
    for (let player = 0; player < playerCount; player++) {
      territory.set(player, starts.low[player] & severalLow, starts.high[player] & severalHigh);
    }
    while (territory.anyLow !== severalLow || territory.anyHigh !== severalHigh) {
      const leftLow = severalLow & ~territory.anyLow;
      const leftHigh = severalHigh & ~territory.anyHigh;
      for (let player = 0; player < playerCount; player++) {
        board.dilate(territory.low[player], territory.high[player]);
        territory.add(player, board.low & leftLow, board.high & leftHigh);
      }
    }
  }

  private addFirstMoves({ features }: EvalInfo, player: number): void {
    const { board, oneStep, oneSlide, reachable: { severalLow, severalHigh } } = this;
    const base = player * F.FEATURE_COUNT;

    const stepLow = oneStep.low[player] & severalLow;
    const stepHigh = oneStep.high[player] & severalHigh;
    features[base + F.ONE_STEP_AWAY] = board.sumFish(stepLow, stepHigh);
    features[base + F.TILES_ONE_STEP_AWAY_ALONE] = board.popCount(
      stepLow & ~oneStep.severalLow,
      stepHigh & ~oneStep.severalHigh,
    );

    const slideLow = oneSlide.low[player] & severalLow;
    const slideHigh = oneSlide.high[player] & severalHigh;
    const aloneLow = slideLow & ~oneSlide.severalLow;
    const aloneHigh = slideHigh & ~oneSlide.severalHigh;
    features[base + F.TILES_ONE_SLIDE_AWAY] = board.popCount(slideLow, slideHigh);
    features[base + F.ONE_SLIDE_AWAY_ALONE] = board.sumFish(aloneLow, aloneHigh);

    const safeLow = (severalLow & ~oneSlide.anyLow) | aloneLow;
    const safeHigh = (severalHigh & ~oneSlide.anyHigh) | aloneHigh;
    board.floodFill(stepLow & safeLow, stepHigh & safeHigh, safeLow, safeHigh);
    features[base + F.SHELTERED] = board.sumFish(board.low, board.high);
  }

  private addTerritories({ features }: EvalInfo, player: number): void {
    const { board, stepTerritory, slideTerritory } = this;
    const base = player * F.FEATURE_COUNT;

    const low = stepTerritory.soleLow(player);
    const high = stepTerritory.soleHigh(player);
    features[base + F.STEP_TERRITORY] = board.sumFish(low, high);
    features[base + F.TERRITORY_TILES] = board.popCount(low, high);
    features[base + F.TERRITORY_OPEN_TILES] = board.popCount(
      low & this.openLow,
      high & this.openHigh,
    );
    features[base + F.TERRITORY_DEAD_ENDS] = board.popCount(
      low & this.deadEndsLow,
      high & this.deadEndsHigh,
    );

    const slideLow = slideTerritory.soleLow(player);
    const slideHigh = slideTerritory.soleHigh(player);
    features[base + F.SLIDE_TERRITORY] = board.sumFish(slideLow, slideHigh);
    features[base + F.BOTH_TERRITORIES] = board.sumFish(slideLow & low, slideHigh & high);
    board.dilate(slideTerritory.anyLow & ~slideLow, slideTerritory.anyHigh & ~slideHigh);
    features[base + F.FRONTIER] = board.sumFish(slideLow & board.low, slideHigh & board.high);
  }

  private addPenguins(info: EvalInfo, player: number): void {
    const { board, oneSlide, reachable } = this;
    const { neighbourMasks } = board;
    const { places, firstPenguin, endPenguin } = this.position;
    const safeLow = oneSlide.soleLow(player);
    const safeHigh = oneSlide.soleHigh(player);
    let inactiveLow = 0;
    let inactiveHigh = 0;
    for (let penguin = firstPenguin[player]; penguin < endPenguin[player]; penguin++) {
      const low = neighbourMasks[2 * places[penguin]];
      const high = neighbourMasks[2 * places[penguin] + 1];
      const isActive = ((low & reachable.severalLow) | (high & reachable.severalHigh)) !== 0;
      info.addPenguin(penguin, isActive, board.popCount(low & safeLow, high & safeHigh));
      if (isActive) continue;
      inactiveLow |= low;
      inactiveHigh |= high;
    }
    this.addPrivateTiles(info, player, inactiveLow, inactiveHigh);
  }

  /** `nearLow` and `nearHigh` are the tiles next to the player's inactive penguins. */
  private addPrivateTiles(info: EvalInfo, player: number, nearLow: number, nearHigh: number): void {
    const { board, reachable, deadEndsLow, deadEndsHigh } = this;
    const base = player * F.FEATURE_COUNT;
    let low = reachable.soleLow(player);
    let high = reachable.soleHigh(player);
    if (((low & nearLow) | (high & nearHigh)) !== 0) {
      board.floodFill(low & nearLow, high & nearHigh, low, high);
      info.securedFish[player] += board.sumFish(board.low, board.high);
      low ^= board.low;
      high ^= board.high;
    }
    info.features[base + F.UNATTENDED] = board.sumFish(low, high);
    info.features[base + F.UNATTENDED_DEAD_ENDS] = board.popCount(
      low & deadEndsLow,
      high & deadEndsHigh,
    );
  }
}

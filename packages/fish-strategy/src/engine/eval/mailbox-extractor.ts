import { isSeveral, lowestBit } from '../position/bits.js';
import { type Cell, DIRECTION_COUNT, EXIT_COUNT } from '../position/grid.js';
import type { EnginePosition } from '../position/position.js';
import type { EvalInfo, FeatureExtractor } from './eval-info.js';
import * as F from './features.js';
import { MailboxMaps } from './mailbox-maps.js';

const CELLS_PER_NODE = 16;

/** Finds the features on a board of any size, with an array entry for each cell: a mailbox. */
export class MailboxExtractor implements FeatureExtractor {
  readonly cost: number;
  nearTiles = 0;
  nearOwnTiles = 0;
  private readonly maps: MailboxMaps;
  /** By cell: the players with a sheltered path to it from an active penguin. */
  private readonly sheltered: Uint8Array;
  /** The same, from an inactive penguin. */
  private readonly attended: Uint8Array;
  /** By cell: the last call of `lookAround` that counted it. */
  private readonly seenIn: Float64Array;
  private look = 0;

  constructor(private readonly position: EnginePosition) {
    this.cost = Math.ceil((position.grid.wall + 1) / CELLS_PER_NODE);
    this.maps = new MailboxMaps(position);
    this.sheltered = new Uint8Array(position.grid.wall);
    this.seenIn = new Float64Array(position.grid.wall);
    this.attended = new Uint8Array(position.grid.wall);
  }

  extract(info: EvalInfo): void {
    const { maps: { reachable }, position: { places, grid } } = this;
    this.maps.update();
    this.sheltered.fill(0);
    this.attended.fill(0);
    info.features.fill(0);
    info.sharedTiles = info.sharedFish = 0;
    for (let penguin = 0; penguin < places.length; penguin++) {
      if (places[penguin] !== grid.wall) this.addPenguin(info, penguin);
    }
    for (let cell = 0; cell < reachable.length; cell++) {
      if (isSeveral(reachable[cell])) this.addSharedTile(info, cell);
      else if (reachable[cell] !== 0) this.addPrivateTile(info, cell);
    }
  }

  lookAround(cell: Cell, player: number): void {
    const { occupancy: { exits }, grid: { neighbours } } = this.position;
    this.nearTiles = this.nearOwnTiles = 0;
    this.seenIn[cell] = ++this.look;
    for (let open = exits[cell]; open !== 0; open &= open - 1) {
      const next = neighbours[cell * DIRECTION_COUNT + lowestBit(open)];
      this.countNear(next, player);
      for (let onward = exits[next]; onward !== 0; onward &= onward - 1) {
        this.countNear(neighbours[next * DIRECTION_COUNT + lowestBit(onward)], player);
      }
    }
  }

  private countNear(cell: Cell, player: number): void {
    if (this.seenIn[cell] === this.look) return;
    this.seenIn[cell] = this.look;
    this.nearTiles++;
    if (this.maps.slideTerritory[cell] === 1 << player) this.nearOwnTiles++;
  }

  private addPenguin(info: EvalInfo, penguin: number): void {
    const { maps, position: { places, owners, occupancy: { exits }, grid: { neighbours } } } = this;
    const cell = places[penguin];
    let isActive = false;
    let safeExits = 0;
    for (let open = exits[cell]; open !== 0; open &= open - 1) {
      const next = neighbours[cell * DIRECTION_COUNT + lowestBit(open)];
      isActive ||= isSeveral(maps.reachable[next]);
      if (maps.oneSlide[next] === 1 << owners[penguin]) safeExits++;
    }
    info.addPenguin(penguin, isActive, safeExits);
    maps.markSheltered(isActive ? this.sheltered : this.attended, cell, owners[penguin]);
  }

  private addSharedTile(info: EvalInfo, cell: Cell): void {
    const { maps, position: { grid, occupancy } } = this;
    const fish = grid.fish[cell];
    const stepOwner = sole(maps.stepTerritory[cell]);
    const slideOwner = sole(maps.slideTerritory[cell]);
    info.sharedTiles++;
    info.sharedFish += fish;
    credit(info, F.STEP_TERRITORY, stepOwner, fish);
    credit(info, F.TERRITORY_TILES, stepOwner, 1);
    credit(info, F.SLIDE_TERRITORY, slideOwner, fish);
    credit(info, F.BOTH_TERRITORIES, stepOwner & slideOwner, fish);
    credit(info, F.SHELTERED, this.sheltered[cell], fish);
    if (EXIT_COUNT[occupancy.exits[cell]] >= 3) credit(info, F.TERRITORY_OPEN_TILES, stepOwner, 1);
    if (this.isDeadEnd(cell)) credit(info, F.TERRITORY_DEAD_ENDS, stepOwner, 1);
    if (slideOwner !== 0 && this.isOnFrontier(cell)) credit(info, F.FRONTIER, slideOwner, fish);
    if (maps.oneSlide[cell] === 0) return;
    credit(info, F.ONE_STEP_AWAY, maps.oneStep[cell], fish);
    credit(info, F.TILES_ONE_STEP_AWAY_ALONE, sole(maps.oneStep[cell]), 1);
    credit(info, F.TILES_ONE_SLIDE_AWAY, maps.oneSlide[cell], 1);
    credit(info, F.ONE_SLIDE_AWAY_ALONE, sole(maps.oneSlide[cell]), fish);
  }

  private addPrivateTile(info: EvalInfo, cell: Cell): void {
    const owner = this.maps.reachable[cell];
    const fish = this.position.grid.fish[cell];
    if (this.attended[cell] !== 0) {
      info.securedFish[lowestBit(owner)] += fish;
      return;
    }
    credit(info, F.UNATTENDED, owner, fish);
    if (this.isDeadEnd(cell)) credit(info, F.UNATTENDED_DEAD_ENDS, owner, 1);
  }

  private isDeadEnd(cell: Cell): boolean {
    return this.maps.oneStep[cell] === 0 && EXIT_COUNT[this.position.occupancy.exits[cell]] === 1;
  }

  private isOnFrontier(cell: Cell): boolean {
    const { slideTerritory } = this.maps;
    const { occupancy: { exits }, grid: { neighbours } } = this.position;
    for (let open = exits[cell]; open !== 0; open &= open - 1) {
      const next = neighbours[cell * DIRECTION_COUNT + lowestBit(open)];
      if (slideTerritory[next] !== slideTerritory[cell]) return true;
    }
    return false;
  }
}

function sole(players: number): number {
  return isSeveral(players) ? 0 : players;
}

function credit({ features }: EvalInfo, feature: number, players: number, amount: number): void {
  for (let rest = players; rest !== 0; rest &= rest - 1) {
    features[lowestBit(rest) * F.FEATURE_COUNT + feature] += amount;
  }
}

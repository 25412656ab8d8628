import { isSeveral, lowestBit } from '../position/bits.js';
import { DIRECTION_COUNT, EXIT_COUNT } from '../position/grid.js';
import type { Game } from '../position/position.js';
import type { Survey, Surveyor } from './eval-info.js';
import * as F from './features.js';
import { CellMaps } from './mailbox-maps.js';

const CELLS_PER_NODE = 16;

/** Surveys any board, tile by tile. */
export class CellSurveyor implements Surveyor {
  readonly cost: number;
  private readonly maps: CellMaps;
  /** The players whose active penguins, and whose settled ones, have a sheltered way to a tile. */
  private readonly sheltered: Uint8Array;
  private readonly attended: Uint8Array;

  constructor(private readonly game: Game) {
    this.cost = Math.ceil((game.grid.wall + 1) / CELLS_PER_NODE);
    this.maps = new CellMaps(game);
    this.sheltered = new Uint8Array(game.grid.wall);
    this.attended = new Uint8Array(game.grid.wall);
  }

  fill(survey: Survey): void {
    const { maps: { reaches }, game: { places, grid } } = this;
    this.maps.update();
    this.sheltered.fill(0);
    this.attended.fill(0);
    survey.features.fill(0);
    survey.sharedTiles = survey.sharedFish = 0;
    for (let penguin = 0; penguin < places.length; penguin++) {
      if (places[penguin] !== grid.wall) this.addPenguin(survey, penguin);
    }
    for (let cell = 0; cell < reaches.length; cell++) {
      if (isSeveral(reaches[cell])) this.addSharedTile(survey, cell);
      else if (reaches[cell] !== 0) this.addPrivateTile(survey, cell);
    }
  }

  private addPenguin(survey: Survey, penguin: number): void {
    const { maps, game: { places, owners, ice: { exits }, grid: { neighbours } } } = this;
    const cell = places[penguin];
    let isActive = false;
    let safeExits = 0;
    for (let open = exits[cell]; open !== 0; open &= open - 1) {
      const next = neighbours[cell * DIRECTION_COUNT + lowestBit(open)];
      isActive ||= isSeveral(maps.reaches[next]);
      if (maps.slides[next] === 1 << owners[penguin]) safeExits++;
    }
    survey.addPenguin(penguin, isActive, safeExits);
    maps.markSheltered(isActive ? this.sheltered : this.attended, cell, owners[penguin]);
  }

  private addSharedTile(survey: Survey, cell: number): void {
    const { maps, game: { grid, ice } } = this;
    const fish = grid.fish[cell];
    const walker = sole(maps.walk[cell]);
    const dasher = sole(maps.dash[cell]);
    survey.sharedTiles++;
    survey.sharedFish += fish;
    credit(survey, F.WALK_WON, walker, fish);
    credit(survey, F.WALK_WON_TILES, walker, 1);
    credit(survey, F.DASH_WON, dasher, fish);
    credit(survey, F.BOTH_WON, walker & dasher, fish);
    credit(survey, F.SHELTERED, this.sheltered[cell], fish);
    if (EXIT_COUNT[ice.exits[cell]] >= 3) credit(survey, F.OPEN_TILES_WON, walker, 1);
    if (this.isDeadEnd(cell)) credit(survey, F.DEAD_ENDS_WON, walker, 1);
    if (dasher !== 0 && this.isOnFront(cell)) credit(survey, F.DASH_FRONT, dasher, fish);
    if (maps.slides[cell] === 0) return;
    credit(survey, F.ONE_STEP_AWAY, maps.touches[cell], fish);
    credit(survey, F.TILES_ONE_STEP_AWAY_ALONE, sole(maps.touches[cell]), 1);
    credit(survey, F.TILES_ONE_SLIDE_AWAY, maps.slides[cell], 1);
    credit(survey, F.ONE_SLIDE_AWAY_ALONE, sole(maps.slides[cell]), fish);
  }

  private addPrivateTile(survey: Survey, cell: number): void {
    const owner = this.maps.reaches[cell];
    const fish = this.game.grid.fish[cell];
    if (this.attended[cell] !== 0) {
      survey.assured[lowestBit(owner)] += fish;
      return;
    }
    credit(survey, F.UNATTENDED, owner, fish);
    if (this.isDeadEnd(cell)) credit(survey, F.DEAD_ENDS_UNATTENDED, owner, 1);
  }

  private isDeadEnd(cell: number): boolean {
    return this.maps.touches[cell] === 0 && EXIT_COUNT[this.game.ice.exits[cell]] === 1;
  }

  private isOnFront(cell: number): boolean {
    const { maps: { dash }, game: { ice: { exits }, grid: { neighbours } } } = this;
    for (let open = exits[cell]; open !== 0; open &= open - 1) {
      if (dash[neighbours[cell * DIRECTION_COUNT + lowestBit(open)]] !== dash[cell]) return true;
    }
    return false;
  }
}

function sole(players: number): number {
  return isSeveral(players) ? 0 : players;
}

function credit({ features }: Survey, feature: number, players: number, amount: number): void {
  for (let rest = players; rest !== 0; rest &= rest - 1) {
    features[lowestBit(rest) * F.FEATURE_COUNT + feature] += amount;
  }
}

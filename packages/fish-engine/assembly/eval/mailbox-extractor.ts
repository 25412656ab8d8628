import { MailboxRegion } from '../endgame/mailbox-region';
import { Region } from '../endgame/region';
import { Cell } from '../position/numbering';
import { NOBODY, Position } from '../position/position';
import { hasBit, isSeveral } from '../support/bits';
import { Ints } from '../support/slice';
import { Extractor } from './extractor';
import { Feature } from './features';
import { MailboxMaps } from './mailbox-maps';
import { exitPattern, roomPattern } from './patterns';
import { Vicinity } from './vicinity';

/** Works on a board of any size, with an array entry for each cell: a mailbox. */
@final
export class MailboxExtractor extends Extractor {
  private readonly maps: MailboxMaps;
  /** By shared tile: the nearest players by each measure of distance. */
  private readonly stepTerritory: Ints<u8>;
  private readonly slideTerritory: Ints<u8>;
  /** By cell: the players with a sheltered path to it from an active penguin. */
  private readonly sheltered: Ints<u8>;
  /** The same, from an inactive penguin. */
  private readonly attended: Ints<u8>;
  private readonly vicinity: Vicinity;

  constructor(position: Position) {
    super(position);
    const cells = position.grid.wall;
    this.maps = new MailboxMaps(position);
    this.stepTerritory = Ints.zeroed<u8>(cells);
    this.slideTerritory = Ints.zeroed<u8>(cells);
    this.sheltered = Ints.zeroed<u8>(cells);
    this.attended = Ints.zeroed<u8>(cells);
    this.vicinity = new Vicinity(position);
  }

  mapRooms(rooms: Ints<u8>): void {
    const position = this.position;
    for (let cell = 0; cell < position.grid.wall; cell++) {
      const canLand = position.isPlacing
        ? position.isStartingTile(cell)
        : hasBit(this.maps.oneSlide[cell], position.turn);
      if (canLand) rooms[cell] = this.roomAt(cell, position.turn);
    }
  }

  newRegion(): Region {
    return new MailboxRegion(this.position);
  }

  protected mapPlayers(): void {
    const position = this.position;
    this.sharedTiles = this.maps.update();
    this.maps.voronoi(this.maps.oneSlide, this.slideTerritory);
    for (let penguin = 0; penguin < position.penguinCount; penguin++) {
      if (position.places[penguin] !== position.grid.wall) this.surveyPenguin(penguin);
    }
  }

  protected measureTiles(): void {
    const position = this.position, maps = this.maps;
    maps.voronoi(maps.oneStep, this.stepTerritory);
    this.sheltered.clear();
    this.attended.clear();
    for (let penguin = 0; penguin < position.penguinCount; penguin++) {
      const cell = position.places[penguin];
      const map = this.isActive[penguin] ? this.sheltered : this.attended;
      if (cell !== position.grid.wall) maps.markSheltered(map, cell, position.owners[penguin]);
    }
    this.slideRaces.clear();
    this.stepRaces.clear();
    this.features.clear();
    this.securedFish.clear();
    this.sharedFish = 0;
    for (let cell = 0; cell < position.grid.wall; cell++) {
      if (isSeveral(maps.reachable[cell])) this.addSharedTile(cell);
      else if (maps.reachable[cell] !== 0) this.addPrivateTile(cell);
    }
  }

  protected describePenguins(): void {
    const position = this.position, inputs = this.penguinInputs;
    for (let penguin = 0; penguin < position.penguinCount; penguin++) {
      if (!this.isActive[penguin]) continue;
      const cell = position.places[penguin];
      this.vicinity.findNear(cell);
      const ownTiles = this.countOwnTiles(position.owners[penguin]);
      inputs.setNear(penguin, this.exitPatterns[penguin], this.vicinity.count, ownTiles);
      this.vicinity.widen();
      this.describeFar(penguin);
    }
  }

  private describeFar(penguin: i32): void {
    const position = this.position, vicinity = this.vicinity;
    const player = position.owners[penguin];
    let tiles = 0, ownFish = 0, friends = 1, opponents = 0;
    for (let index = 0; index < vicinity.count; index++) {
      const cell = vicinity.cells[index], other = position.penguinAt[cell];
      if (other !== NOBODY) {
        if (position.owners[other] === player) friends++;
        else opponents++;
      } else if (position.free.has(cell)) {
        tiles++;
        ownFish += select(position.grid.fish[cell], 0, this.slideTerritory[cell] === 1 << player);
      }
    }
    this.penguinInputs.setFar(penguin, tiles, ownFish, friends, opponents);
  }

  private surveyPenguin(penguin: i32): void {
    const position = this.position;
    const cell = position.places[penguin];
    const player = position.owners[penguin];
    let isActive = false;
    let safeExits = 0;
    for (let open = position.exits[cell]; open !== 0; open &= open - 1) {
      const next = position.grid.neighbours.of(cell, ctz(open));
      if (isSeveral(this.maps.reachable[next])) isActive = true;
      if (this.maps.oneSlide[next] === 1 << player) safeExits++;
    }
    this.isActive[penguin] = i32(isActive);
    if (!isActive) return;
    this.exitPatterns[penguin] = exitPattern(position.exits[cell], safeExits);
    this.roomPatterns[penguin] = this.roomAt(cell, player);
  }

  private roomAt(cell: Cell, player: i32): i32 {
    this.vicinity.findNear(cell);
    return roomPattern(this.vicinity.count, this.countOwnTiles(player));
  }

  /** Those of the vicinity that are the player's slide territory. */
  private countOwnTiles(player: i32): i32 {
    const vicinity = this.vicinity;
    let tiles = 0;
    for (let index = 0; index < vicinity.count; index++) {
      tiles += i32(this.slideTerritory[vicinity.cells[index]] === 1 << player);
    }
    return tiles;
  }

  private addSharedTile(cell: Cell): void {
    const maps = this.maps;
    const fish = this.position.grid.fish[cell];
    const stepOwner = sole(this.stepTerritory[cell]);
    const slideOwner = sole(this.slideTerritory[cell]);
    this.sharedFish += fish;
    this.credit(stepOwner, Feature.StepTerritory, fish);
    this.credit(stepOwner, Feature.TerritoryTiles, 1);
    this.credit(stepOwner, Feature.TerritoryOpenTiles, i32(popcnt(this.position.exits[cell]) >= 3));
    this.credit(slideOwner, Feature.SlideTerritory, fish);
    this.credit(stepOwner & slideOwner, Feature.BothTerritories, fish);
    this.credit(this.sheltered[cell], Feature.Sheltered, fish);
    this.credit(this.sheltered[cell], Feature.ShelteredTiles, 1);
    if (this.isDeadEnd(cell)) this.credit(stepOwner, Feature.TerritoryDeadEnds, 1);
    if (slideOwner !== 0 && this.isOnFrontier(cell)) {
      this.credit(slideOwner, Feature.Frontier, fish);
    }
    if (maps.oneSlide[cell] === 0) return;
    if (isSeveral(maps.oneSlide[cell])) this.slideRaces.toggle(cell);
    if (isSeveral(maps.oneStep[cell])) this.stepRaces.toggle(cell);
    this.credit(maps.oneStep[cell], Feature.OneStepAway, fish);
    this.credit(sole(maps.oneStep[cell]), Feature.OneStepAwayAlone, fish);
    this.credit(sole(maps.oneStep[cell]), Feature.TilesOneStepAwayAlone, 1);
    this.credit(maps.oneSlide[cell], Feature.TilesOneSlideAway, 1);
    this.credit(sole(maps.oneSlide[cell]), Feature.OneSlideAwayAlone, fish);
  }

  private addPrivateTile(cell: Cell): void {
    const owner = this.maps.reachable[cell];
    const fish = this.position.grid.fish[cell];
    if (this.attended[cell] !== 0) {
      this.securedFish[ctz(owner)] += fish;
      return;
    }
    this.credit(owner, Feature.Unattended, fish);
    if (this.isDeadEnd(cell)) this.credit(owner, Feature.UnattendedDeadEnds, 1);
  }

  @inline
  private credit(players: i32, feature: Feature, amount: i32): void {
    for (let rest = players; rest !== 0; rest &= rest - 1) {
      this.set(ctz(rest), feature, this.feature(ctz(rest), feature) + amount);
    }
  }

  private isDeadEnd(cell: Cell): bool {
    return popcnt(this.position.exits[cell]) === 1 && this.maps.oneStep[cell] === 0;
  }

  private isOnFrontier(cell: Cell): bool {
    const territory = this.slideTerritory;
    for (let open = this.position.exits[cell]; open !== 0; open &= open - 1) {
      if (territory[this.position.grid.neighbours.of(cell, ctz(open))] !== territory[cell]) {
        return true;
      }
    }
    return false;
  }
}

function sole(players: i32): i32 {
  return isSeveral(players) ? 0 : players;
}

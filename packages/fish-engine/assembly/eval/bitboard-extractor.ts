import { BitboardRegion } from '../endgame/bitboard-region';
import { Region } from '../endgame/region';
import { countCells, firstCell, isEmpty, noCells, withoutFirst } from '../position/bitboard';
import { Geometry } from '../position/geometry';
import { MAX_PLAYERS, Position } from '../position/position';
import { Ints, Slice } from '../support/slice';
import { Extractor } from './extractor';
import { Feature } from './features';
import { exitPattern, roomPattern } from './patterns';
import { PlayerBitboards } from './player-bitboards';

/** Finds the same as `MailboxExtractor`, many times faster, on a board that fits the word. */
@final
export class BitboardExtractor<Word> extends Extractor {
  private readonly geometry: Geometry<Word>;
  /** The free tiles that are one step away, one slide away, and reachable at all. */
  private readonly oneStep: PlayerBitboards<Word> = new PlayerBitboards<Word>();
  private readonly oneSlide: PlayerBitboards<Word> = new PlayerBitboards<Word>();
  private readonly reachable: PlayerBitboards<Word> = new PlayerBitboards<Word>();
  private readonly stepTerritory: PlayerBitboards<Word> = new PlayerBitboards<Word>();
  private readonly slideTerritory: PlayerBitboards<Word> = new PlayerBitboards<Word>();
  /** By player: the tiles next to its inactive penguins. */
  private readonly attended: Slice<Bitboard<Word>> = Slice.zeroed<Bitboard<Word>>(MAX_PLAYERS);

  constructor(position: Position) {
    super(position);
    this.geometry = new Geometry<Word>(position.grid);
  }

  mapRooms(rooms: Ints<u8>): void {
    const position = this.position, geometry = this.geometry, exits = position.exits;
    const free = position.free.bitboard<Word>();
    const territory = this.slideTerritory.onlyOf(position.turn);
    let rest = position.isPlacing ? free : this.oneSlide.of(position.turn);
    for (; !isEmpty(rest); rest = withoutFirst(rest)) {
      const cell = firstCell(rest);
      const near = geometry.near(cell, exits[cell]);
      rooms[cell] = roomPattern(countCells(near & free), countCells(near & territory));
    }
  }

  newRegion(): Region {
    return new BitboardRegion<Word>(this.position, this.geometry);
  }

  protected mapPlayers(): void {
    const playerCount = this.position.playerCount;
    this.oneStep.clear();
    this.oneSlide.clear();
    this.reachable.clear();
    for (let player = 0; player < playerCount; player++) this.mapReach(player);
    this.sharedTiles = countCells(this.reachable.several);
    this.voronoi(this.oneSlide, this.slideTerritory);
    for (let player = 0; player < playerCount; player++) this.surveyPenguins(player);
  }

  protected measureTiles(): void {
    const geometry = this.geometry;
    this.voronoi(this.oneStep, this.stepTerritory);
    geometry.countNeighbours(this.position.free.bitboard<Word>());
    const deadEnds = ~(geometry.twice | this.oneStep.any);
    this.slideRaces.assign<Word>(this.oneSlide.several);
    this.stepRaces.assign<Word>(this.oneStep.several);
    this.sharedFish = geometry.sumFish(this.reachable.several);
    for (let player = 0; player < this.position.playerCount; player++) {
      this.measureFirstMoves(player);
      this.measureTerritories(player, deadEnds, geometry.thrice);
      this.measurePrivateTiles(player, deadEnds);
    }
  }

  protected describePenguins(): void {
    const position = this.position;
    let everyone = noCells<Bitboard<Word>>();
    for (let player = 0; player < position.playerCount; player++) {
      everyone |= position.occupied[player].bitboard<Word>();
    }
    for (let penguin = 0; penguin < position.penguinCount; penguin++) {
      if (this.isActive[penguin]) this.describePenguin(penguin, everyone);
    }
  }

  @inline
  private describePenguin(penguin: i32, everyone: Bitboard<Word>): void {
    const position = this.position, geometry = this.geometry, inputs = this.penguinInputs;
    const cell = position.places[penguin], player = position.owners[penguin];
    const free = position.free.bitboard<Word>(), own = this.slideTerritory.onlyOf(player);
    const friends = position.occupied[player].bitboard<Word>();
    const near = geometry.near(cell, position.exits[cell]) & free;
    const far = near | geometry.dilate(near);
    inputs.setNear(penguin, this.exitPatterns[penguin], countCells(near), countCells(near & own));
    inputs.setFar(
      penguin,
      countCells(far & free),
      geometry.sumFish(far & own),
      countCells(far & friends),
      countCells(far & everyone & ~friends),
    );
  }

  private mapReach(player: i32): void {
    const geometry = this.geometry;
    const free = this.position.free.bitboard<Word>();
    const penguins = this.position.occupied[player].bitboard<Word>();
    const oneSlide = geometry.slide(penguins, free);
    this.oneStep.set(player, geometry.dilate(penguins) & free);
    this.oneSlide.set(player, oneSlide);
    this.reachable.set(player, geometry.floodFill(oneSlide, free));
  }

  /** Grows each player's territory over the shared tiles, one step at a time. */
  private voronoi(starts: PlayerBitboards<Word>, territory: PlayerBitboards<Word>): void {
    const playerCount = this.position.playerCount;
    const shared = this.reachable.several;
    territory.clear();
    for (let player = 0; player < playerCount; player++) {
      territory.set(player, starts.of(player) & shared);
    }
    for (let left = shared & ~territory.any; !isEmpty(left); left &= ~territory.any) {
      for (let player = 0; player < playerCount; player++) {
        territory.add(player, this.geometry.dilate(territory.of(player)) & left);
      }
    }
  }

  private surveyPenguins(player: i32): void {
    const position = this.position, geometry = this.geometry;
    const free = position.free.bitboard<Word>(), shared = this.reachable.several;
    const safe = this.oneSlide.onlyOf(player), territory = this.slideTerritory.onlyOf(player);
    let attended = noCells<Bitboard<Word>>();
    const end = position.endPenguin[player];
    for (let penguin = position.firstPenguin[player]; penguin < end; penguin++) {
      const cell = position.places[penguin];
      const around = geometry.neighbours[cell];
      if (isEmpty(around & shared)) {
        this.isActive[penguin] = 0;
        attended |= around;
        continue;
      }
      const exits = position.exits[cell];
      const near = geometry.near(cell, exits);
      this.isActive[penguin] = 1;
      this.exitPatterns[penguin] = exitPattern(exits, countCells(around & safe));
      this.roomPatterns[penguin] = roomPattern(
        countCells(near & free),
        countCells(near & territory),
      );
    }
    this.attended[player] = attended;
  }

  private measureFirstMoves(player: i32): void {
    const geometry = this.geometry;
    const shared = this.reachable.several;
    const steps = this.oneStep.of(player) & shared;
    const slides = this.oneSlide.of(player) & shared;
    const slidesAlone = slides & ~this.oneSlide.several;
    const stepsAlone = steps & ~this.oneStep.several;
    const safe = (shared & ~this.oneSlide.any) | slidesAlone;
    const sheltered = geometry.floodFill(steps & safe, safe);
    this.set(player, Feature.OneStepAway, geometry.sumFish(steps));
    this.set(player, Feature.OneStepAwayAlone, geometry.sumFish(stepsAlone));
    this.set(player, Feature.TilesOneStepAwayAlone, countCells(stepsAlone));
    this.set(player, Feature.TilesOneSlideAway, countCells(slides));
    this.set(player, Feature.OneSlideAwayAlone, geometry.sumFish(slidesAlone));
    this.set(player, Feature.Sheltered, geometry.sumFish(sheltered));
    this.set(player, Feature.ShelteredTiles, countCells(sheltered));
  }

  private measureTerritories(player: i32, deadEnds: Bitboard<Word>, open: Bitboard<Word>): void {
    const geometry = this.geometry;
    const bySteps = this.stepTerritory.onlyOf(player);
    const bySlides = this.slideTerritory.onlyOf(player);
    const frontier = bySlides & geometry.dilate(this.slideTerritory.any & ~bySlides);
    this.set(player, Feature.StepTerritory, geometry.sumFish(bySteps));
    this.set(player, Feature.TerritoryTiles, countCells(bySteps));
    this.set(player, Feature.TerritoryOpenTiles, countCells(bySteps & open));
    this.set(player, Feature.TerritoryDeadEnds, countCells(bySteps & deadEnds));
    this.set(player, Feature.SlideTerritory, geometry.sumFish(bySlides));
    this.set(player, Feature.BothTerritories, geometry.sumFish(bySlides & bySteps));
    this.set(player, Feature.Frontier, geometry.sumFish(frontier));
  }

  private measurePrivateTiles(player: i32, deadEnds: Bitboard<Word>): void {
    const geometry = this.geometry;
    const own = this.reachable.onlyOf(player);
    const secured = geometry.floodFill(own & this.attended[player], own);
    const unattended = own & ~secured;
    this.securedFish[player] = geometry.sumFish(secured);
    this.set(player, Feature.Unattended, geometry.sumFish(unattended));
    this.set(player, Feature.UnattendedDeadEnds, countCells(unattended & deadEnds));
  }
}

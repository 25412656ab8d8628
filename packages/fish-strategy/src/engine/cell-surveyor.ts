import * as F from './features.js';
import type { Game } from './game.js';
import { DIRECTION_COUNT, EXIT_COUNT, lowestBit } from './grid.js';

const TILES_PER_NODE = 12;

const isSeveral = (players: number): boolean => (players & (players - 1)) !== 0;

/** Surveys any board, tile by tile. Each map holds a set of players, as bits, for every cell. */
export class CellSurveyor implements F.Surveyor {
  readonly cost: number;
  private readonly touches: Uint8Array;
  private readonly slides: Uint8Array;
  private readonly reaches: Uint8Array;
  private readonly walk: Uint8Array;
  private readonly dash: Uint8Array;
  private readonly distances: Uint16Array;
  private readonly queue: Uint16Array;

  constructor(private readonly game: Game) {
    const cells = game.grid.wall;
    this.cost = Math.ceil((cells + 1) / TILES_PER_NODE);
    this.touches = new Uint8Array(cells);
    this.slides = new Uint8Array(cells);
    this.reaches = new Uint8Array(cells);
    this.walk = new Uint8Array(cells);
    this.dash = new Uint8Array(cells);
    this.distances = new Uint16Array(cells);
    this.queue = new Uint16Array(cells);
  }

  fill(survey: F.Survey): void {
    this.mapFirstMoves();
    this.mapReach();
    this.race(this.touches, this.walk);
    this.race(this.slides, this.dash);

    survey.features.fill(0);
    survey.sharedTiles = 0;
    for (let cell = 0; cell < this.reaches.length; cell++) {
      if (this.reaches[cell] !== 0) this.addTile(survey, cell);
    }
    const { playerCount, firstPenguin, endPenguin } = this.game;
    for (let player = 0; player < playerCount; player++) {
      survey.clearPenguins(player);
      for (let penguin = firstPenguin[player]; penguin < endPenguin[player]; penguin++) {
        this.addPenguin(survey, penguin);
      }
    }
  }

  private mapFirstMoves(): void {
    const { places, owners, ice: { exits }, grid: { neighbours, wall } } = this.game;
    this.touches.fill(0);
    this.slides.fill(0);
    for (let penguin = 0; penguin < places.length; penguin++) {
      const from = places[penguin];
      if (from === wall) continue;
      for (let open = exits[from]; open !== 0; open &= open - 1) {
        const direction = lowestBit(open);
        this.touches[neighbours[from * DIRECTION_COUNT + direction]] |= 1 << owners[penguin];
        for (let cell = from; exits[cell] & (1 << direction);) {
          cell = neighbours[cell * DIRECTION_COUNT + direction];
          this.slides[cell] |= 1 << owners[penguin];
        }
      }
    }
  }

  /** A floe can be reached, all over, by every player that touches it anywhere. */
  private mapReach(): void {
    const { touches, reaches, queue, game: { ice: { exits }, grid: { neighbours } } } = this;
    reaches.fill(0);
    for (let start = 0; start < reaches.length; start++) {
      if (touches[start] === 0 || reaches[start] !== 0) continue;
      let players = reaches[start] = touches[start];
      let size = 0;
      queue[size++] = start;
      for (let index = 0; index < size; index++) {
        const cell = queue[index];
        players |= touches[cell];
        for (let open = exits[cell]; open !== 0; open &= open - 1) {
          const next = neighbours[cell * DIRECTION_COUNT + lowestBit(open)];
          if (reaches[next] !== 0) continue;
          reaches[next] = players;
          queue[size++] = next;
        }
      }
      for (let index = 0; index < size; index++) reaches[queue[index]] = players;
    }
  }

  /** Gives each shared tile to the players whose starting tiles are the fewest steps away. */
  private race(starts: Uint8Array, winners: Uint8Array): void {
    const { distances, queue, game: { ice: { exits }, grid: { neighbours } } } = this;
    let size = 0;
    for (let cell = 0; cell < starts.length; cell++) {
      winners[cell] = isSeveral(this.reaches[cell]) ? starts[cell] : 0;
      distances[cell] = 0;
      if (winners[cell] !== 0) queue[size++] = cell;
    }
    for (let index = 0; index < size; index++) {
      const cell = queue[index];
      const distance = distances[cell] + 1;
      for (let open = exits[cell]; open !== 0; open &= open - 1) {
        const next = neighbours[cell * DIRECTION_COUNT + lowestBit(open)];
        if (winners[next] === 0) {
          distances[next] = distance;
          queue[size++] = next;
        }
        if (distances[next] === distance) winners[next] |= winners[cell];
      }
    }
  }

  private addTile(survey: F.Survey, cell: number): void {
    const isDeadEnd = this.touches[cell] === 0 && EXIT_COUNT[this.game.ice.exits[cell]] === 1;
    if (!isSeveral(this.reaches[cell])) {
      this.credit(survey, F.PRIVATE, this.reaches[cell], cell);
      if (isDeadEnd) this.credit(survey, F.PRIVATE_DEAD_ENDS, this.reaches[cell], cell);
      return;
    }
    const walk = this.walk[cell];
    const dash = this.dash[cell];
    const slides = this.slides[cell];
    survey.sharedTiles++;
    this.credit(survey, isSeveral(walk) ? F.WALK_TIED : F.WALK_WON, walk, cell);
    this.credit(survey, isSeveral(dash) ? F.DASH_TIED : F.DASH_WON, dash, cell);
    this.credit(survey, F.ONE_SLIDE_AWAY, slides, cell);
    if (!isSeveral(slides)) this.credit(survey, F.ONE_SLIDE_AWAY_ALONE, slides, cell);
    if (!isSeveral(walk | dash)) this.credit(survey, F.BOTH_WON, walk, cell);
    if (isDeadEnd && !isSeveral(walk)) this.credit(survey, F.DEAD_ENDS_WON, walk, cell);
  }

  private credit({ features }: F.Survey, feature: number, players: number, cell: number): void {
    for (let rest = players; rest !== 0; rest &= rest - 1) {
      const index = lowestBit(rest) * F.FEATURE_COUNT + feature;
      features[index] += this.game.grid.fish[cell];
      features[index + 1]++;
    }
  }

  private addPenguin(survey: F.Survey, penguin: number): void {
    const { places, owners, ice: { exits }, grid: { neighbours } } = this.game;
    const cell = places[penguin];
    let isActive = false;
    let safeExits = 0;
    for (let open = exits[cell]; open !== 0; open &= open - 1) {
      const next = neighbours[cell * DIRECTION_COUNT + lowestBit(open)];
      isActive ||= isSeveral(this.reaches[next]);
      if (this.slides[next] === 1 << owners[penguin]) safeExits++;
    }
    survey.addPenguin(penguin, isActive, safeExits);
  }
}

import { isSeveral } from '../position/bits.js';
import type { Game } from '../position/position.js';
import { Key } from '../position/zobrist.js';
import type { Islands } from './island-solver.js';
import { Region } from './region.js';

/** Splits the ice into islands and contested regions, and bounds the final margin by them. */
export class Outlook {
  /** Of all that still matters: stuck penguins and tiles that nobody can reach are left out. */
  readonly key = new Key();
  /** By penguin. A stuck penguin is neither. */
  readonly isContending: Uint8Array;
  readonly isOnIsland: Uint8Array;
  /** One bit for each player with a contending penguin. */
  contenders = 0;
  contestedTiles = 0;
  islandTiles = 0;
  /** Bounds on the final margin, after `weigh`. */
  lowest = 0;
  highest = 0;

  private readonly region: Region;
  /** For each island: one of its penguins, and the two halves of its key. */
  private readonly found: Int32Array;
  private foundLength = 0;
  /** By player, bounds on the final score. */
  private readonly least: Int32Array;
  private readonly most: Int32Array;

  constructor(private readonly game: Game, private readonly islands: Islands) {
    this.region = new Region(game);
    this.isContending = new Uint8Array(game.places.length);
    this.isOnIsland = new Uint8Array(game.places.length);
    this.found = new Int32Array(3 * game.places.length);
    this.least = new Int32Array(game.playerCount);
    this.most = new Int32Array(game.playerCount);
  }

  /** Only for a game with all penguins placed. */
  scan(): void {
    const { game, region } = this;
    this.key.clear();
    this.contenders =
      this.contestedTiles =
      this.islandTiles =
      this.foundLength =
        0;
    for (let player = 0; player < game.playerCount; player++) {
      this.least[player] = this.most[player] = game.scores[player];
    }
    for (let penguin = 0; penguin < game.places.length; penguin++) {
      this.isContending[penguin] = this.isOnIsland[penguin] = 0;
    }
    region.forget();
    for (let penguin = 0; penguin < game.places.length; penguin++) {
      if (this.isContending[penguin] || this.isOnIsland[penguin]) continue;
      region.clear();
      region.gather(penguin);
      if (region.size === 0) continue;
      this.key.merge(region.key);
      if (isSeveral(region.players)) this.addContest();
      else this.addIsland();
    }
  }

  /** Solves the islands that `scan` found. Unfinished if the meter stops. */
  weigh(): void {
    const { game, found, least, most } = this;
    for (let at = 0; at < this.foundLength; at += 3) {
      const value = this.islands.value(found[at], found[at + 1], found[at + 2]);
      least[game.owners[found[at]]] += value;
      most[game.owners[found[at]]] += value;
    }
    this.lowest = game.marginOf(least, most);
    this.highest = game.marginOf(most, least);
  }

  private addContest(): void {
    const { game, region, most } = this;
    this.contenders |= region.players;
    this.contestedTiles += region.tileCount;
    for (let player = 0; player < game.playerCount; player++) {
      if (region.players & (1 << player)) most[player] += region.fish;
    }
    for (let index = 0; index < region.crewSize; index++) {
      const penguin = region.crew[index];
      this.isContending[penguin] = 1;
      // It may yet get the tile that it stands on, but never the one that it ends on.
      if (!game.isClassic) most[game.owners[penguin]] += game.grid.fish[game.places[penguin]] - 1;
    }
  }

  private addIsland(): void {
    const { region, found } = this;
    this.islandTiles += region.tileCount;
    for (let index = 0; index < region.crewSize; index++) this.isOnIsland[region.crew[index]] = 1;
    found[this.foundLength++] = region.crew[0];
    found[this.foundLength++] = region.key.low;
    found[this.foundLength++] = region.key.high;
  }
}

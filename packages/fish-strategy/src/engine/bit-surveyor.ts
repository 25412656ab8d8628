import { Bitboard } from './bitboard.js';
import * as F from './features.js';
import type { Game } from './game.js';

/** A set of tiles for each player, and the tiles that are in more than one of them. */
class Claims {
  readonly low = new Int32Array(4);
  readonly high = new Int32Array(4);
  anyLow = 0;
  anyHigh = 0;
  severalLow = 0;
  severalHigh = 0;

  clear(): void {
    this.anyLow =
      this.anyHigh =
      this.severalLow =
      this.severalHigh =
        0;
  }

  set(player: number, low: number, high: number): void {
    this.low[player] = this.high[player] = 0;
    this.add(player, low, high);
  }

  /** The tiles must be new to the player. */
  add(player: number, low: number, high: number): void {
    this.low[player] |= low;
    this.high[player] |= high;
    this.severalLow |= this.anyLow & low;
    this.severalHigh |= this.anyHigh & high;
    this.anyLow |= low;
    this.anyHigh |= high;
  }
}

/** Finds the same as `CellSurveyor`, several times faster, on a board that fits a `Bitboard`. */
export class BitSurveyor implements F.Surveyor {
  readonly cost = 1;
  private readonly board: Bitboard;
  private readonly slides = new Claims();
  private readonly reaches = new Claims();
  private readonly walk = new Claims();
  private readonly dash = new Claims();

  constructor(private readonly game: Game) {
    this.board = new Bitboard(game.grid);
  }

  fill(survey: F.Survey): void {
    const { board, slides, reaches, walk, dash, game: { playerCount, ice: { free } } } = this;
    slides.clear();
    reaches.clear();
    walk.clear();
    dash.clear();
    for (let player = 0; player < playerCount; player++) this.mapFirstMoves(player);

    board.spreadTwice(free[0], free[1]);
    const deadEndsLow = ~(board.low | walk.anyLow);
    const deadEndsHigh = ~(board.high | walk.anyHigh);
    this.race(walk);
    this.race(dash);

    survey.sharedTiles = board.tally(reaches.severalLow, reaches.severalHigh) & 255;
    for (let player = 0; player < playerCount; player++) {
      this.addTiles(survey, player, deadEndsLow, deadEndsHigh);
      this.addPenguins(survey, player);
    }
  }

  private mapFirstMoves(player: number): void {
    const { board, game: { places, firstPenguin, endPenguin, ice: { free } } } = this;
    let low = 0;
    let high = 0;
    for (let penguin = firstPenguin[player]; penguin < endPenguin[player]; penguin++) {
      const cell = places[penguin];
      if (cell < 32) low |= 1 << cell;
      else high |= 1 << cell;
    }
    board.spread(low, high);
    this.walk.set(player, board.low & free[0], board.high & free[1]);
    board.slide(low, high, free[0], free[1]);
    this.slides.set(player, board.low, board.high);
    this.dash.set(player, board.low, board.high);
    board.flood(board.low, board.high, free[0], free[1]);
    this.reaches.set(player, board.low, board.high);
  }

  /** Grows all claims by a step at a time, until every shared tile is claimed. */
  private race(claims: Claims): void {
    const { board, reaches, game: { playerCount } } = this;
    for (;;) {
      const openLow = reaches.severalLow & ~claims.anyLow;
      const openHigh = reaches.severalHigh & ~claims.anyHigh;
      if ((openLow | openHigh) === 0) return;
      for (let player = 0; player < playerCount; player++) {
        board.spread(claims.low[player], claims.high[player]);
        claims.add(player, board.low & openLow, board.high & openHigh);
      }
    }
  }

  private addTiles(survey: F.Survey, player: number, endsLow: number, endsHigh: number): void {
    const { slides, reaches, walk, dash } = this;
    const { severalLow: sharedLow, severalHigh: sharedHigh } = reaches;
    const base = player * F.FEATURE_COUNT;

    let low = reaches.low[player] & ~sharedLow;
    let high = reaches.high[player] & ~sharedHigh;
    this.count(survey, base + F.PRIVATE, low, high);
    this.count(survey, base + F.PRIVATE_DEAD_ENDS, low & endsLow, high & endsHigh);

    low = slides.low[player] & sharedLow;
    high = slides.high[player] & sharedHigh;
    this.count(survey, base + F.ONE_SLIDE_AWAY, low, high);
    low &= ~slides.severalLow;
    high &= ~slides.severalHigh;
    this.count(survey, base + F.ONE_SLIDE_AWAY_ALONE, low, high);

    low = dash.low[player] & sharedLow;
    high = dash.high[player] & sharedHigh;
    const dashLow = low & ~dash.severalLow;
    const dashHigh = high & ~dash.severalHigh;
    this.count(survey, base + F.DASH_WON, dashLow, dashHigh);
    this.count(survey, base + F.DASH_TIED, low ^ dashLow, high ^ dashHigh);

    low = walk.low[player] & sharedLow;
    high = walk.high[player] & sharedHigh;
    const walkLow = low & ~walk.severalLow;
    const walkHigh = high & ~walk.severalHigh;
    this.count(survey, base + F.WALK_WON, walkLow, walkHigh);
    this.count(survey, base + F.WALK_TIED, low ^ walkLow, high ^ walkHigh);
    this.count(survey, base + F.BOTH_WON, walkLow & dashLow, walkHigh & dashHigh);
    this.count(survey, base + F.DEAD_ENDS_WON, walkLow & endsLow, walkHigh & endsHigh);
  }

  private count({ features }: F.Survey, index: number, low: number, high: number): void {
    const tally = this.board.tally(low, high);
    features[index] = tally >> 8;
    features[index + 1] = tally & 255;
  }

  private addPenguins(survey: F.Survey, player: number): void {
    const { slides, reaches, board: { around }, game } = this;
    const safeLow = slides.low[player] & ~slides.severalLow;
    const safeHigh = slides.high[player] & ~slides.severalHigh;
    survey.clearPenguins(player);
    for (let penguin = game.firstPenguin[player]; penguin < game.endPenguin[player]; penguin++) {
      const low = around[2 * game.places[penguin]];
      const high = around[2 * game.places[penguin] + 1];
      const isActive = ((low & reaches.severalLow) | (high & reaches.severalHigh)) !== 0;
      survey.addPenguin(penguin, isActive, countToTwo(low & safeLow) + countToTwo(high & safeHigh));
    }
  }
}

/** The bits that are set, where two stands for two or more. */
function countToTwo(bits: number): number {
  return Number(bits !== 0) + Number((bits & (bits - 1)) !== 0);
}

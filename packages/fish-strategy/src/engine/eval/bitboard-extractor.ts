import { Bitboard } from '../position/bitboard.js';
import { isSeveral } from '../position/bits.js';
import type { Game } from '../position/position.js';
import type { Survey, Surveyor } from './eval-info.js';
import * as F from './features.js';
import { Claims } from './player-bitboards.js';

/** Finds the same as `CellSurveyor`, several times faster, on a board that fits a `Bitboard`. */
export class BitSurveyor implements Surveyor {
  readonly cost = 1;
  private readonly board: Bitboard;
  private readonly touches = new Claims();
  private readonly slides = new Claims();
  private readonly reaches = new Claims();
  private readonly walk = new Claims();
  private readonly dash = new Claims();
  private deadEndsLow = 0;
  private deadEndsHigh = 0;
  private openLow = 0;
  private openHigh = 0;

  constructor(private readonly game: Game) {
    this.board = new Bitboard(game.grid);
  }

  fill(survey: Survey): void {
    const { board, touches, slides, reaches, game: { playerCount, ice: { free } } } = this;
    touches.clear();
    slides.clear();
    reaches.clear();
    for (let player = 0; player < playerCount; player++) this.mapReach(player);
    this.race(touches, this.walk);
    this.race(slides, this.dash);

    board.countNeighbours(free[0], free[1]);
    this.deadEndsLow = ~(board.low | touches.anyLow);
    this.deadEndsHigh = ~(board.high | touches.anyHigh);
    this.openLow = board.thriceLow;
    this.openHigh = board.thriceHigh;

    survey.sharedTiles = board.tiles(reaches.severalLow, reaches.severalHigh);
    survey.sharedFish = board.fish(reaches.severalLow, reaches.severalHigh);
    for (let player = 0; player < playerCount; player++) {
      this.addFirstMoves(survey, player);
      this.addRaces(survey, player);
      this.addPenguins(survey, player);
    }
  }

  private mapReach(player: number): void {
    const { board, game: { places, firstPenguin, endPenguin, ice: { free } } } = this;
    let low = 0;
    let high = 0;
    for (let penguin = firstPenguin[player]; penguin < endPenguin[player]; penguin++) {
      const cell = places[penguin];
      if (cell < 32) low |= 1 << cell;
      else high |= 1 << cell;
    }
    board.spread(low, high);
    this.touches.set(player, board.low & free[0], board.high & free[1]);
    board.slide(low, high, free[0], free[1]);
    this.slides.set(player, board.low, board.high);
    board.flood(board.low, board.high, free[0], free[1]);
    this.reaches.set(player, board.low, board.high);
  }

  /** Grows every player's claim from its starting tiles, a step at a time, over the shared tiles. */
  private race(starts: Claims, claims: Claims): void {
    const { board, reaches: { severalLow, severalHigh }, game: { playerCount } } = this;
    claims.clear();
    for (let player = 0; player < playerCount; player++) {
      claims.set(player, starts.low[player] & severalLow, starts.high[player] & severalHigh);
    }
    while (claims.anyLow !== severalLow || claims.anyHigh !== severalHigh) {
      const leftLow = severalLow & ~claims.anyLow;
      const leftHigh = severalHigh & ~claims.anyHigh;
      for (let player = 0; player < playerCount; player++) {
        board.spread(claims.low[player], claims.high[player]);
        claims.add(player, board.low & leftLow, board.high & leftHigh);
      }
    }
  }

  private addFirstMoves({ features }: Survey, player: number): void {
    const { board, touches, slides, reaches: { severalLow, severalHigh } } = this;
    const base = player * F.FEATURE_COUNT;

    const stepLow = touches.low[player] & severalLow;
    const stepHigh = touches.high[player] & severalHigh;
    features[base + F.ONE_STEP_AWAY] = board.fish(stepLow, stepHigh);
    features[base + F.TILES_ONE_STEP_AWAY_ALONE] = board.tiles(
      stepLow & ~touches.severalLow,
      stepHigh & ~touches.severalHigh,
    );

    const slideLow = slides.low[player] & severalLow;
    const slideHigh = slides.high[player] & severalHigh;
    const aloneLow = slideLow & ~slides.severalLow;
    const aloneHigh = slideHigh & ~slides.severalHigh;
    features[base + F.TILES_ONE_SLIDE_AWAY] = board.tiles(slideLow, slideHigh);
    features[base + F.ONE_SLIDE_AWAY_ALONE] = board.fish(aloneLow, aloneHigh);

    const safeLow = (severalLow & ~slides.anyLow) | aloneLow;
    const safeHigh = (severalHigh & ~slides.anyHigh) | aloneHigh;
    board.flood(stepLow & safeLow, stepHigh & safeHigh, safeLow, safeHigh);
    features[base + F.SHELTERED] = board.fish(board.low, board.high);
  }

  private addRaces({ features }: Survey, player: number): void {
    const { board, walk, dash } = this;
    const base = player * F.FEATURE_COUNT;

    const low = walk.soleLow(player);
    const high = walk.soleHigh(player);
    features[base + F.WALK_WON] = board.fish(low, high);
    features[base + F.WALK_WON_TILES] = board.tiles(low, high);
    features[base + F.OPEN_TILES_WON] = board.tiles(low & this.openLow, high & this.openHigh);
    features[base + F.DEAD_ENDS_WON] = board.tiles(
      low & this.deadEndsLow,
      high & this.deadEndsHigh,
    );

    const dashLow = dash.soleLow(player);
    const dashHigh = dash.soleHigh(player);
    features[base + F.DASH_WON] = board.fish(dashLow, dashHigh);
    features[base + F.BOTH_WON] = board.fish(dashLow & low, dashHigh & high);
    board.spread(dash.anyLow & ~dashLow, dash.anyHigh & ~dashHigh);
    features[base + F.DASH_FRONT] = board.fish(dashLow & board.low, dashHigh & board.high);
  }

  private addPenguins(survey: Survey, player: number): void {
    const { slides, reaches, board: { around }, game: { places, firstPenguin, endPenguin } } = this;
    const safeLow = slides.soleLow(player);
    const safeHigh = slides.soleHigh(player);
    let settledLow = 0;
    let settledHigh = 0;
    for (let penguin = firstPenguin[player]; penguin < endPenguin[player]; penguin++) {
      const low = around[2 * places[penguin]];
      const high = around[2 * places[penguin] + 1];
      const isActive = ((low & reaches.severalLow) | (high & reaches.severalHigh)) !== 0;
      survey.addPenguin(penguin, isActive, countToTwo(low & safeLow) + countToTwo(high & safeHigh));
      if (isActive) continue;
      settledLow |= low;
      settledHigh |= high;
    }
    this.addPrivateTiles(survey, player, settledLow, settledHigh);
  }

  /** The given tiles are those around the player's settled penguins. */
  private addPrivateTiles(survey: Survey, player: number, nearLow: number, nearHigh: number): void {
    const { board, reaches, deadEndsLow, deadEndsHigh } = this;
    const base = player * F.FEATURE_COUNT;
    let low = reaches.soleLow(player);
    let high = reaches.soleHigh(player);
    if (((low & nearLow) | (high & nearHigh)) !== 0) {
      board.flood(low & nearLow, high & nearHigh, low, high);
      survey.assured[player] += board.fish(board.low, board.high);
      low ^= board.low;
      high ^= board.high;
    }
    survey.features[base + F.UNATTENDED] = board.fish(low, high);
    survey.features[base + F.DEAD_ENDS_UNATTENDED] = board.tiles(
      low & deadEndsLow,
      high & deadEndsHigh,
    );
  }
}

/** How many bits are set, where two stands for two or more. */
function countToTwo(bits: number): number {
  return (bits !== 0 ? 1 : 0) + (isSeveral(bits) ? 1 : 0);
}

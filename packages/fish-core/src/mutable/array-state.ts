import { raise, raiseIfAny } from '@proj/common/fish';
import { allPositions, boardSize, fillBoard, fishAt, HOLE } from '../board.js';
import { type Action, whyNotMove } from '../move.js';
import { whyNotPlace } from '../placement.js';
import { directionBetween, DIRECTIONS, type Position } from '../position.js';
import { ranking, type Standing } from '../ranking.js';
import { isStartingTile, type Player, type Rules, type State } from '../state.js';
import {
  type EncodedMove,
  encodeMove,
  NO_TILE,
  originOf,
  PASS,
  targetOf,
  type Tile,
} from './encoding.js';
import { FreeTiles } from './free-tiles.js';
import { Grid } from './grid.js';
import { penguinFeature, scoreFeature, SetHash, tileFeature, turnFeature } from './hash.js';
import { linkInOrder, Side } from './side.js';
import type { MutableState } from './types.js';

/** A `MutableState` in typed arrays. */
export class ArrayState implements MutableState {
  readonly maxMoves: number;
  ply = 0;

  private readonly rules: Rules | undefined;
  private readonly grid: Grid;
  private readonly sides: readonly Side[];
  private mover: Side;
  /** As at the start. A tile that is neither free nor under a penguin has become a hole. */
  private readonly fish: Uint8Array;
  private readonly free: FreeTiles;
  /** For a tile with a penguin, the index of that penguin among its player's. */
  private readonly penguinOn: Uint16Array;
  private readonly history: Int32Array;
  /** Of the tiles after `hashedPly` moves. It catches up when asked, so playouts do not pay for it. */
  private readonly tilesHash = new SetHash();
  private hashedPly = 0;
  private readonly wholeHash = new SetHash();

  /** The first `placements` moves are placements. */
  constructor({ board, players, rules }: State, private readonly placements: number) {
    const grid = this.grid = new Grid(boardSize(board));
    this.rules = rules;
    this.sides = players.map((player, index) => {
      const toPlace = Math.ceil((placements - index) / players.length);
      return new Side(index, player, player.places.length + toPlace, grid);
    });
    linkInOrder(this.sides);
    this.mover = this.sides[0] ?? raise('no-such-player', 'there are no players');

    this.fish = new Uint8Array(grid.length);
    this.free = new FreeTiles(grid);
    for (const position of allPositions(grid.size)) {
      const [tile, fish] = [grid.tileAt(position), fishAt(board, position)];
      if (fish === HOLE) continue;
      this.fish[tile] = fish;
      this.free.add(tile);
      this.tilesHash.toggle(tileFeature(tile, fish));
    }
    this.penguinOn = new Uint16Array(grid.length);
    for (const side of this.sides) {
      for (let index = 0; index < side.count; index++) {
        this.arrive(side, index, side.penguin(index));
      }
    }

    // Every round has a move that takes a free tile.
    this.history = new Int32Array(grid.length * players.length);
    const penguins = Math.max(...this.sides.map((side) => side.penguins.length));
    const slides = Math.min(penguins * grid.mostSlides(), DIRECTIONS.length * grid.length);
    this.maxMoves = Math.max(slides, placements > 0 ? grid.length : 1);
  }

  get turn(): number {
    return this.mover.index;
  }

  isPlacing(): boolean {
    return this.ply < this.placements;
  }

  isOver(): boolean {
    return !this.isPlacing() && !this.free.canSlide(this.mover) && !this.canOpponentSlide();
  }

  moves(into: Int32Array): number {
    let count = this.isPlacing()
      ? this.generatePlacements(into)
      : this.free.generateSlides(this.mover, into);
    if (count === 0 && this.canOpponentSlide()) into[count++] = PASS;
    if (count > into.length) {
      raise('out-of-range', `the moves do not fit in ${into.length}; use a length of maxMoves`);
    }
    return count;
  }

  make(move: EncodedMove): void {
    if (!this.isPlausible(move)) raise('out-of-range', `${move} is not a move of this position`);
    const { mover } = this;
    const from = originOf(move);
    if (from !== NO_TILE) {
      mover.gain += this.fishOn(from);
      this.arrive(mover, this.penguinOn[from] ?? 0, targetOf(move));
    } else if (move !== PASS) this.arrive(mover, mover.count++, targetOf(move));
    this.history[this.ply++] = move;
    this.mover = mover.next;
  }

  unmake(): void {
    if (this.ply === 0) raise('out-of-range', 'there is no move to unmake');
    const mover = this.mover = this.mover.previous;
    const move = this.history[--this.ply] ?? PASS;
    if (this.hashedPly > this.ply) this.toggleTileLeftAt(--this.hashedPly);
    if (move === PASS) return;
    const from = originOf(move);
    const to = targetOf(move);
    this.free.add(to);
    if (from === NO_TILE) mover.count--;
    else {
      mover.gain -= this.fishOn(from);
      this.arrive(mover, this.penguinOn[to] ?? 0, from);
    }
  }

  score(player: number): number {
    const { startScore, gain } = this.sideAt(player);
    return startScore + gain;
  }

  finalScore(player: number): number {
    const side = this.sideAt(player);
    let score = this.score(player);
    if (this.rules !== 'classic') return score;
    for (let index = 0; index < side.count; index++) score += this.fishOn(side.penguin(index));
    return score;
  }

  ranking(): Standing[] {
    return ranking(this.toState());
  }

  hash(): number {
    while (this.hashedPly < this.ply) this.toggleTileLeftAt(this.hashedPly++);
    const hash = this.wholeHash;
    hash.copyFrom(this.tilesHash);
    hash.toggle(turnFeature(this.mover.colorIndex));
    for (const side of this.sides) {
      hash.toggle(scoreFeature(side.colorIndex, side.startScore + side.gain));
      for (let index = 0; index < side.count; index++) {
        hash.toggle(penguinFeature(side.colorIndex, side.penguin(index)));
      }
    }
    return hash.value();
  }

  toState(): State {
    const { grid, sides, turn, rules } = this;
    const fish = this.fish.slice();
    for (const move of this.history.subarray(0, this.ply)) fish[originOf(move)] = HOLE;
    return {
      players: [...sides.slice(turn), ...sides.slice(0, turn)].map((side) => this.toPlayer(side)),
      board: fillBoard(grid.size, (position) => fish[grid.tileAt(position)] ?? HOLE),
      ...(rules === 'classic' && { rules }),
    };
  }

  encode(choice: Position | Action): EncodedMove {
    if (isPosition(choice) !== this.isPlacing()) {
      raise('out-of-turn', `${this.mover.color} is to ${this.isPlacing() ? 'place' : 'move'}`);
    }
    if (isPosition(choice)) {
      raiseIfAny(whyNotPlace(this.toState(), choice));
      return encodeMove(NO_TILE, this.grid.tileAt(choice), 0);
    }
    raiseIfAny(whyNotMove(this.toState(), choice));
    if (!choice) return PASS;
    const [from, to] = choice;
    const direction = DIRECTIONS.findIndex((name) => name === directionBetween(from, to));
    return encodeMove(this.grid.tileAt(from), this.grid.tileAt(to), direction);
  }

  toAction(move: EncodedMove): Action {
    if (move === PASS) return false;
    return [this.positionOf(originOf(move), move, 'a slide'), this.toPosition(move)];
  }

  toPosition(move: EncodedMove): Position {
    return this.positionOf(targetOf(move), move, 'a placement or a slide');
  }

  private generatePlacements(into: Int32Array): number {
    let count = 0;
    for (let tile = 1; tile < this.grid.length; tile++) {
      if (this.canPlaceOn(tile)) into[count++] = encodeMove(NO_TILE, tile, 0);
    }
    return count;
  }

  private canOpponentSlide(): boolean {
    for (let side = this.mover.next; side !== this.mover; side = side.next) {
      if (this.free.canSlide(side)) return true;
    }
    return false;
  }

  private canPlaceOn(tile: Tile): boolean {
    return this.free.has(tile) && isStartingTile(this.fishOn(tile), this.rules);
  }

  /** Checks all that could damage the position, which leaves out only the way of a slide. */
  private isPlausible(move: EncodedMove): boolean {
    const { mover } = this;
    const from = originOf(move);
    if (this.isPlacing()) return from === NO_TILE && this.canPlaceOn(targetOf(move));
    if (move === PASS) return !this.free.canSlide(mover) && this.canOpponentSlide();
    const penguin = this.penguinOn[from] ?? 0;
    return penguin < mover.count && mover.penguin(penguin) === from
      && this.free.has(targetOf(move));
  }

  private arrive(side: Side, penguin: number, tile: Tile): void {
    side.penguins[penguin] = tile;
    this.penguinOn[tile] = penguin;
    this.free.delete(tile);
  }

  private toggleTileLeftAt(ply: number): void {
    const tile = originOf(this.history[ply] ?? PASS);
    if (tile !== NO_TILE) this.tilesHash.toggle(tileFeature(tile, this.fishOn(tile)));
  }

  private fishOn(tile: Tile): number {
    return this.fish[tile] ?? HOLE;
  }

  private sideAt(player: number): Side {
    return this.sides[player] ?? raise('no-such-player', `there is no player ${player}`);
  }

  private toPlayer({ color, index, penguins, count }: Side): Player {
    const places = Array.from(penguins.subarray(0, count), (tile) => this.grid.positionOf(tile))
      .filter((place) => place !== undefined);
    return { color, score: this.score(index), places };
  }

  private positionOf(tile: Tile, move: EncodedMove, expected: string): Position {
    return this.grid.positionOf(tile)
      ?? raise('out-of-range', `${move} is not ${expected} on this board`);
  }
}

function isPosition(choice: Position | Action): choice is Position {
  return choice !== false && typeof choice[0] === 'number';
}

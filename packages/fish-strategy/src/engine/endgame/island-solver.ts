import { ARC_COUNT, EXIT_COUNT } from '../position/grid.js';
import { type MoveList, MoveStack } from '../position/move-list.js';
import { fromOf, NO_MOVE, type PackedMove, toOf } from '../position/move.js';
import { generateSlides } from '../position/movegen.js';
import type { EnginePosition } from '../position/position.js';
import { mix32, ZobristKey } from '../position/zobrist.js';
import type { TimeManager } from '../search/timeman.js';
import { BOUND_EXACT, BOUND_UPPER, TranspositionTable, TT_MISS } from '../search/tt.js';
import { Region } from './region.js';

// How many moves ahead a fill is planned, and the most moves listed along the way. These limits
// bound the call stack and the memory.
const MIN_HORIZON = 128;
const MAX_HORIZON = 1000;
const MAX_STACKED_MOVES = 2 ** 20;

const TILES_PER_NODE = 32;

/**
 * Finds the most fish that a player can collect from an island: a region with only its own
 * penguins. A fill is a sequence of moves there. This is a longest-path problem, solved by branch
 * and bound with a transposition table.
 */
export class IslandSolver {
  private readonly tt: TranspositionTable;
  private readonly stack = new MoveStack();
  private readonly region: Region;
  private readonly penguins: Int32Array;
  private penguinCount = 0;
  /** Past this many moves, the upper bound stands in for the rest of the fill. */
  private horizon = MIN_HORIZON;
  /** Varies the order of moves that look alike. */
  private attempt = 0;
  /** The first move of the last fill to be returned, or else of the last to be tried. */
  private firstMove = NO_MOVE;

  // What `measure` found. The penguins' moves may have split the island into parts.
  private readonly key = new ZobristKey();
  private tiles = 0;
  private upperBound = 0;
  /** The penguins of the smallest part. */
  private readonly smallestPart: Int32Array;
  private smallestPartCount = 0;

  constructor(private readonly position: EnginePosition, private readonly time: TimeManager) {
    this.tt = new TranspositionTable(time.expectedNodes / 8, 2 ** 19);
    this.region = new Region(position);
    this.penguins = new Int32Array(position.places.length);
    this.smallestPart = new Int32Array(position.places.length);
  }

  /**
   * The value of this penguin's island, whose Zobrist key is given. It is exact up to `MIN_HORIZON`
   * tiles, unless the time manager stops.
   */
  value(penguin: number, low: number, high: number): number {
    const slot = this.tt.probe(low, high);
    if (slot !== TT_MISS && this.tt.bound(slot) === BOUND_EXACT) return this.tt.value(slot);

    // Test from the upper bound down: most islands can be filled completely or nearly so, and a
    // high target prunes the most.
    this.selectIsland(penguin);
    let value = this.upperBound;
    for (let target = value + 1; value < target && !this.time.isStopped;) {
      target = value;
      value = this.fill(target - 1, 0);
    }
    return value;
  }

  /**
   * The first move of the best fill found within the budget. One early mistake or too high a target
   * can take very long to refute, so it uses randomised restarts, with growing node limits and
   * various targets.
   */
  bestMove(penguin: number): PackedMove {
    const { time } = this;
    this.selectIsland(penguin);
    let { upperBound } = this;
    let best = NO_MOVE;
    let achieved = 0;
    const choices = this.listMoves(0, NO_MOVE);
    const fallback = choices.pick(0);
    const affordable = Math.floor(
      Math.min(time.expectedNodes / this.cost() / 4, MAX_STACKED_MOVES / choices.count),
    );
    this.horizon = Math.max(MIN_HORIZON, Math.min(affordable, MAX_HORIZON));
    let nodeLimit = 8 * Math.min(this.tiles, this.horizon) * this.cost();

    for (; achieved < upperBound && !time.isStopped; nodeLimit = Math.ceil(nodeLimit * 1.25)) {
      let alpha = upperBound;
      for (let slack = 1; alpha > achieved && achieved < upperBound; slack *= 2) {
        alpha = Math.max(achieved, upperBound - slack);
        let value = 0;
        if (time.withNodeLimit(nodeLimit, () => value = this.fill(alpha, 0))) upperBound = value;
        if (value > alpha || achieved === 0) best = this.firstMove;
        if (value > alpha) achieved = value;
        this.attempt++;
      }
    }
    return best === NO_MOVE ? fallback : best;
  }

  /** Selects the island of this penguin, with all the penguins on it. */
  private selectIsland(penguin: number): void {
    this.penguins[0] = penguin;
    this.penguinCount = 1;
    this.measure();
    this.penguinCount = this.smallestPartCount;
    for (let index = 0; index < this.penguinCount; index++) {
      this.penguins[index] = this.smallestPart[index];
    }
    this.firstMove = NO_MOVE;
    this.attempt = 0;
  }

  /** Finds the key, size and upper bound of what is left of the island, and its smallest part. */
  private measure(): void {
    const { region } = this;
    let smallest = 0;
    this.key.clear();
    this.tiles = this.upperBound = 0;
    region.resetVisited();
    for (let index = 0; index < this.penguinCount; index++) {
      region.clear();
      region.gather(this.penguins[index]);
      if (region.size === 0) continue;
      this.key.merge(region.key);
      this.tiles += region.tileCount;
      this.upperBound += region.upperBound();
      if (smallest > 0 && region.size >= smallest) continue;
      smallest = region.size;
      this.smallestPartCount = region.penguinCount;
      for (let at = 0; at < region.penguinCount; at++) this.smallestPart[at] = region.penguins[at];
    }
  }

  private cost(): number {
    return 1 + (this.tiles / TILES_PER_NODE | 0);
  }

  /**
   * The most fish that the penguins can collect if that is above `alpha`, and otherwise an upper
   * bound on it. After a stop, a result above `alpha` can still be achieved.
   */
  private fill(alpha: number, ply: number): number {
    const { position, tt, time } = this;
    if (!time.spend(this.cost())) return 0;
    this.measure();
    const { tiles, key: { low, high } } = this;
    if (tiles === 0) return 0;

    const slot = tt.probe(low, high);
    const upperBound = slot === TT_MISS ? this.upperBound : tt.value(slot);
    const ttMove = slot === TT_MISS ? NO_MOVE : tt.move(slot);
    if (ply === 0) this.firstMove = ttMove;
    if (upperBound <= alpha || ply === this.horizon) return upperBound;
    if (slot !== TT_MISS && tt.bound(slot) === BOUND_EXACT) return upperBound;

    const { turn } = position;
    const list = this.listMoves(ply, ttMove);
    let best = 0;
    let bestMove = NO_MOVE;
    for (let index = 0; index < list.count && best < upperBound && !time.isStopped; index++) {
      const move = list.pick(index);
      const gain = position.gain(move);
      if (ply === 0) this.firstMove = move;
      position.makeMove(move);
      const value = gain + this.fill(Math.max(alpha, best) - gain, ply + 1);
      position.unmakeMove(move);
      if (value <= best) continue;
      best = value;
      bestMove = move;
    }
    position.turn = turn;
    if (ply === 0 && (best > alpha || !time.isStopped)) this.firstMove = bestMove;
    const bound = best > alpha ? BOUND_EXACT : BOUND_UPPER;
    if (!time.isStopped) tt.store(low, high, tiles, bound, Math.min(best, upperBound), bestMove);
    return Math.min(best, upperBound);
  }

  /** The parts do not affect each other, so it is enough to move in one of them. */
  private listMoves(ply: number, ttMove: PackedMove): MoveList {
    const { position, attempt } = this;
    const list = this.stack.emptyList(ply);
    for (let index = 0; index < this.smallestPartCount; index++) {
      generateSlides(position, list, position.places[this.smallestPart[index]]);
    }
    for (let index = 0; index < list.count; index++) {
      const move = list.moves[index];
      const noise = attempt === 0 ? 0 : mix32(move + attempt) & 15;
      list.priorities[index] = move === ttMove ? 0 : -fillPenalty(position, move) - noise;
    }
    return list;
  }
}

/** Like Warnsdorff's rule: take tiles with few exits first, unless that may split the island. */
function fillPenalty(position: EnginePosition, move: PackedMove): number {
  const { occupancy: { exits }, grid: { fish }, isClassic } = position;
  const onward = exits[toOf(move)];
  const shape = onward === 0 ? 12 : EXIT_COUNT[onward] + 3 * Math.max(1, ARC_COUNT[onward]);
  // Under the course rules the last tile does not score, so poor tiles are best kept to end on.
  const poorTilePenalty = !isClassic && fish[toOf(move)] === 1 ? 8 : 0;
  return 8 * shape + poorTilePenalty + EXIT_COUNT[exits[fromOf(move)]];
}

import { arcCount } from '../position/directions';
import { fromOf, Move, NO_MOVE, toOf } from '../position/move';
import { MoveList, MoveStack } from '../position/move-list';
import { generateSlides } from '../position/movegen';
import { Position } from '../position/position';
import { Key, mix32 } from '../position/zobrist';
import { TimeManager } from '../search/timeman';
import { Bound, TranspositionTable } from '../search/tt';
import { Island } from './island';

// How many moves ahead a fill is planned, and the most moves listed along the way. These limits
// bound the call stack and the memory.
const MIN_HORIZON = 128;
const MAX_HORIZON = 1000;
const MAX_STACKED_MOVES = 1 << 20;

const TILES_PER_NODE = 32;

/**
 * Finds the most fish that a player can collect from an island: a region with only its own
 * penguins. A fill is a sequence of moves there. This is a longest-path problem, solved by branch
 * and bound with a transposition table.
 */
export class IslandSolver {
  private readonly tt: TranspositionTable;
  private readonly stack: MoveStack = new MoveStack();
  private readonly island: Island;
  /** Past this many moves, the upper bound stands in for the rest of the fill. */
  private horizon: i32 = MIN_HORIZON;
  /** Varies the order of moves that look alike. */
  private attempt: i32 = 0;
  /** The first move of the last fill to be returned, or else of the last to be tried. */
  private firstMove: Move = NO_MOVE;

  constructor(private readonly position: Position, private readonly time: TimeManager) {
    this.tt = new TranspositionTable(time.expectedNodes / 8, 1 << 19);
    this.island = new Island(position);
  }

  /**
   * The value of this penguin's island, whose key is given. It is exact up to `MIN_HORIZON` tiles,
   * unless the time manager stops.
   */
  value(penguin: i32, key: Key): i32 {
    const entry = this.tt.probe(key);
    if (entry !== null && entry.bound === Bound.Exact) return entry.value;

    // Test from the upper bound down: most islands can be filled completely or nearly so, and a
    // high target prunes the most.
    this.select(penguin);
    let value = this.island.upperBound;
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
  bestMove(penguin: i32): Move {
    const time = this.time;
    this.select(penguin);
    let upperBound = this.island.upperBound;
    let best = NO_MOVE;
    let achieved = 0;
    const choices = this.listMoves(0, NO_MOVE);
    const fallback = choices.pick(0);
    const affordable = min(time.expectedNodes / this.cost / 4, MAX_STACKED_MOVES / choices.count);
    this.horizon = max(MIN_HORIZON, min(i32(affordable), MAX_HORIZON));
    let nodeLimit = f64(8 * min(this.island.tileCount, this.horizon) * this.cost);

    for (; achieved < upperBound && !time.isStopped; nodeLimit = ceil(nodeLimit * 1.25)) {
      let alpha = upperBound;
      for (let slack = 1; alpha > achieved && achieved < upperBound; slack *= 2) {
        alpha = max(achieved, upperBound - slack);
        const outerEnd = time.beginSlice(nodeLimit);
        const value = this.fill(alpha, 0);
        if (time.endSlice(outerEnd)) upperBound = value;
        if (value > alpha || achieved === 0) best = this.firstMove;
        if (value > alpha) achieved = value;
        this.attempt++;
      }
    }
    return best === NO_MOVE ? fallback : best;
  }

  private select(penguin: i32): void {
    this.island.select(penguin);
    this.firstMove = NO_MOVE;
    this.attempt = 0;
  }

  private get cost(): i32 {
    return 1 + this.island.tileCount / TILES_PER_NODE;
  }

  /**
   * The most fish that the penguins can collect if that is above `alpha`, and otherwise an upper
   * bound on it. After a stop, a result above `alpha` can still be achieved.
   */
  private fill(alpha: i32, ply: i32): i32 {
    const position = this.position, island = this.island, time = this.time;
    if (!time.spend(this.cost)) return 0;
    island.measure();
    const tiles = island.tileCount, key = island.key;
    if (tiles === 0) return 0;

    const entry = this.tt.probe(key);
    const upperBound = entry === null ? island.upperBound : entry.value;
    const ttMove = entry === null ? NO_MOVE : entry.move;
    if (ply === 0) this.firstMove = ttMove;
    if (upperBound <= alpha || ply === this.horizon) return upperBound;
    if (entry !== null && entry.bound === Bound.Exact) return upperBound;

    const turn = position.turn;
    const list = this.listMoves(ply, ttMove);
    let best = 0;
    let bestMove = NO_MOVE;
    for (let index = 0; index < list.count && best < upperBound && !time.isStopped; index++) {
      const move = list.pick(index);
      const gain = position.gain(move);
      if (ply === 0) this.firstMove = move;
      position.makeMove(move);
      const value = gain + this.fill(max(alpha, best) - gain, ply + 1);
      position.unmakeMove(move);
      if (value <= best) continue;
      best = value;
      bestMove = move;
    }
    position.turn = turn;
    if (ply === 0 && (best > alpha || !time.isStopped)) this.firstMove = bestMove;
    const bound = best > alpha ? Bound.Exact : Bound.Upper;
    if (!time.isStopped) this.tt.store(key, tiles, bound, min(best, upperBound), bestMove);
    return min(best, upperBound);
  }

  /** The parts do not affect each other, so it is enough to move in one of them. */
  private listMoves(ply: i32, ttMove: Move): MoveList {
    const position = this.position, island = this.island;
    const list = this.stack.emptyList(ply);
    for (let index = 0; index < island.moverCount; index++) {
      generateSlides(position, list, position.places[island.movers[index]]);
    }
    for (let index = 0; index < list.count; index++) {
      const move = list.moves[index];
      const noise = this.attempt === 0 ? 0 : i32(mix32(move + this.attempt) & 15);
      list.priorities[index] = move === ttMove ? 0 : -fillPenalty(position, move) - noise;
    }
    return list;
  }
}

/** Like Warnsdorff's rule: take tiles with few exits first, unless that may split the island. */
function fillPenalty(position: Position, move: Move): i32 {
  const onward = position.exits[toOf(move)];
  const shape = onward === 0 ? 12 : popcnt(onward) + 3 * max(1, arcCount(onward));
  // Under the course rules the last tile does not score, so poor tiles are best kept to end on.
  const poorTilePenalty = !position.isClassic && position.grid.fish[toOf(move)] === 1 ? 8 : 0;
  return 8 * shape + poorTilePenalty + popcnt(position.exits[fromOf(move)]);
}

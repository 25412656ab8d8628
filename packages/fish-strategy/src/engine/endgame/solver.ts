import { type Evaluator, FISH_VALUE } from '../eval/evaluate.js';
import { FEATURE_COUNT, TILES_ONE_SLIDE_AWAY } from '../eval/features.js';
import { type MoveList, MoveStack } from '../position/move-list.js';
import { NO_MOVE, type PackedMove } from '../position/move.js';
import { generateMoves } from '../position/movegen.js';
import type { EnginePosition } from '../position/position.js';
import { ZobristKey } from '../position/zobrist.js';
import { type MovePicker, TT_MOVE_PRIORITY } from '../search/movepick.js';
import type { TimeManager } from '../search/timeman.js';
import { BOUND_LOWER, BOUND_UPPER, TranspositionTable, TT_MISS } from '../search/tt.js';
import type { Partition } from './partition.js';

/** From this many contested tiles on, it pays to order the moves by evaluating each of them. */
const TILES_WORTH_ESTIMATES = 10;

/**
 * A null-window alpha-beta search to the end of the game: can player 0 force a final margin of
 * `target` against all the others together? It is fail-soft: each method returns a lower bound that
 * reaches the target, or else an upper bound below it. Once the time manager has stopped, what it
 * returns means nothing.
 */
export class EndgameSolver {
  private readonly tt: TranspositionTable;
  private readonly stack = new MoveStack();
  private readonly key = new ZobristKey();
  /** The best move of the last `tryMoves` to return. */
  private bestMove = NO_MOVE;

  constructor(
    private readonly position: EnginePosition,
    private readonly time: TimeManager,
    private readonly partition: Partition,
    private readonly evaluator: Evaluator,
    private readonly movePicker: MovePicker,
  ) {
    this.tt = new TranspositionTable(time.expectedNodes / 4, 2 ** 21);
  }

  /** A bound on the final margin after this move. */
  afterMove(move: PackedMove, target: number, ply = 0): number {
    this.position.makeMove(move);
    const bound = this.search(target, ply + 1, true);
    this.position.unmakeMove(move);
    return bound;
  }

  /**
   * A null move, as a bound on the waiting moves. The rules allow no pass, but a move on an island
   * works as one, except that it may cost fish and can be made only so often. So where a free pass
   * fails, every move on an island fails too.
   */
  afterPass(target: number, ply = 0): number {
    const { turn } = this.position;
    this.position.passTurn();
    // No two null moves in a row, or the players would pass for ever.
    const bound = this.search(target, ply + 1, false);
    this.position.turn = turn;
    return bound;
  }

  /** May leave any player in turn: the caller restores the turn. */
  private search(target: number, ply: number, mayPass: boolean): number {
    const { position, partition, tt, key, time } = this;
    if (!time.spend(1)) return 0;
    const isPlacing = position.placementsLeft > 0;
    if (isPlacing) {
      while (!position.hasPenguinToPlace()) position.passTurn();
    } else {
      partition.scan();
      partition.computeBounds();
      if (partition.lowerBound >= target) return partition.lowerBound;
      if (partition.upperBound < target) return partition.upperBound;
      // A player with only islands left fills them undisturbed, which the bounds already count.
      while (!(partition.contenders & (1 << position.turn))) position.passTurn();
    }

    key.copy(isPlacing ? position.key : partition.key);
    position.completeKey(key);
    const { low, high } = key;
    const gained = position.marginOf(position.scores);
    const slot = tt.probe(low, high);
    if (slot !== TT_MISS) {
      const known = tt.value(slot) + gained;
      if (tt.bound(slot) === (known >= target ? BOUND_LOWER : BOUND_UPPER)) return known;
    }

    const tiles = isPlacing ? position.grid.tileCount : partition.contestedTiles;
    const ttMove = slot === TT_MISS ? NO_MOVE : tt.move(slot);
    const bound = this.expand(target, ply, mayPass, tiles, ttMove);
    if (time.isStopped) return 0;
    const boundType = bound >= target ? BOUND_LOWER : BOUND_UPPER;
    tt.store(low, high, tiles, boundType, bound - gained, this.bestMove);
    return bound;
  }

  /** Tries the moves on contested tiles and, if none succeeds, the waiting moves on islands. */
  private expand(
    target: number,
    ply: number,
    mayPass: boolean,
    tiles: number,
    ttMove: PackedMove,
  ): number {
    const { position, partition } = this;
    const isOurs = position.turn === 0;
    const contested = this.stack.emptyList(2 * ply);
    const waiting = this.stack.emptyList(2 * ply + 1);
    generateMoves(position, contested, partition.isContested);
    if (position.placementsLeft === 0) generateMoves(position, waiting, partition.isOnIsland);

    if (tiles >= TILES_WORTH_ESTIMATES) this.prioritiseByEstimate(contested, ttMove);
    else this.movePicker.prioritise(contested, ply, ttMove);
    const bound = this.tryMoves(contested, target, ply);
    if (waiting.count === 0 || bound >= target === isOurs) return bound;

    const { bestMove } = this;
    let other = mayPass ? this.afterPass(target, ply) : 0;
    if (!mayPass || other >= target === isOurs) {
      this.movePicker.prioritise(waiting, ply, ttMove);
      other = this.tryMoves(waiting, target, ply);
    }
    this.bestMove = bestMove;
    return isOurs ? Math.max(bound, other) : Math.min(bound, other);
  }

  private tryMoves(list: MoveList, target: number, ply: number): number {
    const isOurs = this.position.turn === 0;
    let best = 0;
    let bestMove = NO_MOVE;
    for (let index = 0; index < list.count && !this.time.isStopped; index++) {
      const move = list.pick(index);
      const bound = this.afterMove(move, target, ply);
      if (index === 0 || (isOurs ? bound > best : bound < best)) {
        best = bound;
        bestMove = move;
      }
      if (bound >= target === isOurs) {
        this.movePicker.recordCutoff(list, index, ply, 2);
        break;
      }
    }
    this.bestMove = bestMove;
    return best;
  }

  /** Fastest-first ordering: good moves first, favouring those that leave the fewest replies. */
  private prioritiseByEstimate(list: MoveList, ttMove: PackedMove): void {
    const { position, evaluator } = this;
    const sign = position.turn === 0 ? 1 : -1;
    for (let index = 0; index < list.count && this.time.spend(evaluator.cost); index++) {
      const move = list.moves[index];
      position.makeMove(move);
      const estimate = Math.imul(sign, evaluator.evaluate());
      const replies = evaluator.info.features[position.turn * FEATURE_COUNT + TILES_ONE_SLIDE_AWAY];
      list.priorities[index] = move === ttMove ? TT_MOVE_PRIORITY : estimate - FISH_VALUE * replies;
      position.unmakeMove(move);
    }
  }
}

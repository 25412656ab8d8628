import { Evaluator, FISH_VALUE } from '../eval/evaluate';
import { Feature } from '../eval/features';
import { Move, NO_MOVE } from '../position/move';
import { MoveList, MoveStack } from '../position/move-list';
import { generateMoves } from '../position/movegen';
import { Position } from '../position/position';
import { MovePicker, TT_MOVE_PRIORITY } from '../search/movepick';
import { TimeManager } from '../search/timeman';
import { Bound, TranspositionTable } from '../search/tt';
import { IslandSolver } from './island-solver';
import { Partition } from './partition';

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
  private readonly stack: MoveStack = new MoveStack();
  /** The best move of the last `tryMoves` to return. */
  private bestMove: Move = NO_MOVE;

  constructor(
    private readonly position: Position,
    private readonly time: TimeManager,
    private readonly partition: Partition,
    private readonly islandSolver: IslandSolver,
    private readonly evaluator: Evaluator,
    private readonly movePicker: MovePicker,
  ) {
    this.tt = new TranspositionTable(time.expectedNodes / 4, 1 << 21);
  }

  /** A bound on the final margin after this move. */
  afterMove(move: Move, target: i32, ply: i32 = 0): i32 {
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
  afterPass(target: i32, ply: i32 = 0): i32 {
    const turn = this.position.turn;
    this.position.passTurn();
    // No two null moves in a row, or the players would pass for ever.
    const bound = this.search(target, ply + 1, false);
    this.position.turn = turn;
    return bound;
  }

  /** May leave any player in turn: the caller restores the turn. */
  private search(target: i32, ply: i32, mayPass: bool): i32 {
    const position = this.position, partition = this.partition;
    if (!this.time.spend(1)) return 0;
    const isPlacing = position.isPlacing;
    if (isPlacing) {
      while (!position.hasPenguinToPlace()) position.passTurn();
    } else {
      partition.scan();
      partition.computeBounds(this.islandSolver);
      if (partition.lowerBound >= target) return partition.lowerBound;
      if (partition.upperBound < target) return partition.upperBound;
      // A player with only islands left fills them undisturbed, which the bounds already count.
      while (!partition.isContender(position.turn)) position.passTurn();
    }

    const key = position.completeKey(isPlacing ? position.key : partition.key);
    const gained = position.marginOf(position.scores);
    const entry = this.tt.probe(key);
    if (entry !== null) {
      const known = entry.value + gained;
      if (entry.bound === boundFor(known, target)) return known;
    }

    const tiles = isPlacing ? position.grid.tileCount : partition.contestedTiles;
    const bound = this.expand(target, ply, mayPass, tiles, entry === null ? NO_MOVE : entry.move);
    if (this.time.isStopped) return 0;
    this.tt.store(key, tiles, boundFor(bound, target), bound - gained, this.bestMove);
    return bound;
  }

  /** Tries the moves on contested tiles and, if none succeeds, the waiting moves on islands. */
  private expand(target: i32, ply: i32, mayPass: bool, tiles: i32, ttMove: Move): i32 {
    const position = this.position;
    const isOurs = position.turn === 0;
    const contested = this.stack.emptyList(2 * ply);
    const waiting = this.stack.emptyList(2 * ply + 1);
    generateMoves(position, contested, this.partition.isContested);
    if (!position.isPlacing) generateMoves(position, waiting, this.partition.isOnIsland);

    if (tiles >= TILES_WORTH_ESTIMATES) this.prioritiseByEstimate(contested, ttMove);
    else this.movePicker.prioritise(contested, ply, ttMove);
    const bound = this.tryMoves(contested, target, ply);
    if (waiting.count === 0 || succeeds(isOurs, bound, target)) return bound;

    const bestMove = this.bestMove;
    let other = mayPass ? this.afterPass(target, ply) : 0;
    if (!mayPass || succeeds(isOurs, other, target)) {
      this.movePicker.prioritise(waiting, ply, ttMove);
      other = this.tryMoves(waiting, target, ply);
    }
    this.bestMove = bestMove;
    return isOurs ? max(bound, other) : min(bound, other);
  }

  private tryMoves(list: MoveList, target: i32, ply: i32): i32 {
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
      if (succeeds(isOurs, bound, target)) {
        this.movePicker.recordCutoff(list, index, ply, 2);
        break;
      }
    }
    this.bestMove = bestMove;
    return best;
  }

  /** Fastest-first ordering: good moves first, favouring those that leave the fewest replies. */
  private prioritiseByEstimate(list: MoveList, ttMove: Move): void {
    const position = this.position, evaluator = this.evaluator;
    const sign = position.turn === 0 ? 1 : -1;
    for (let index = 0; index < list.count && this.time.spend(evaluator.cost); index++) {
      const move = list.moves[index];
      position.makeMove(move);
      const estimate = sign * evaluator.evaluate();
      const replies = evaluator.extractor.feature(position.turn, Feature.TilesOneSlideAway);
      list.priorities[index] = move === ttMove ? TT_MOVE_PRIORITY : estimate - FISH_VALUE * replies;
      position.unmakeMove(move);
    }
  }
}

function boundFor(margin: i32, target: i32): Bound {
  return margin >= target ? Bound.Lower : Bound.Upper;
}

/** Whether the side in turn gets its way: ours by reaching the target, or theirs by preventing it. */
function succeeds(isOurs: bool, margin: i32, target: i32): bool {
  return isOurs ? margin >= target : margin < target;
}

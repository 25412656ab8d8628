import { type Evaluator, FISH_VALUE } from '../eval/evaluate.js';
import { MoveStack } from '../position/move-list.js';
import { NO_MOVE, type PackedMove } from '../position/move.js';
import type { EnginePosition } from '../position/position.js';
import { ZobristKey } from '../position/zobrist.js';
import type { HeuristicSearch, Root } from './heuristic-search.js';
import type { MovePicker } from './movepick.js';
import type { Policy } from './policy.js';
import { FUTILITY_MARGIN, lateMoveLimit, lateMoveReduction } from './pruning.js';
import type { TimeManager } from './timeman.js';
import { BOUND_EXACT, BOUND_LOWER, BOUND_UPPER, TranspositionTable, TT_MISS } from './tt.js';

const INFINITE = 2 ** 29;

/**
 * Principal variation search (PVS) over the static evaluation, for one or two players. Its pruning
 * can be wrong, so it proves nothing: that is the endgame solver's job.
 */
export class AlphaBetaSearch implements HeuristicSearch {
  depth = 0;
  private readonly tt: TranspositionTable;
  private readonly evalCache: TranspositionTable;
  private readonly stack = new MoveStack();
  private readonly key = new ZobristKey();
  private readonly futilityMargin: number;

  constructor(
    private readonly position: EnginePosition,
    private readonly time: TimeManager,
    private readonly evaluator: Evaluator,
    private readonly policy: Policy,
    private readonly movePicker: MovePicker,
    private readonly root: Root,
  ) {
    this.tt = new TranspositionTable(time.expectedNodes / evaluator.cost / 4, 2 ** 20);
    this.evalCache = new TranspositionTable(time.expectedNodes / evaluator.cost / 2, 2 ** 17);
    this.futilityMargin = Math.round(FUTILITY_MARGIN * FISH_VALUE * position.grid.meanFish);
  }

  /** One ply deeper, with MultiPV. */
  deepen(): void {
    const { root } = this;
    const { moves, lines, firstRanked } = root;
    const depth = this.depth + 1;
    for (let index = 0; index < moves.length; index++) {
      if (!root.isCandidate(index)) continue;
      const rootMove = moves[index];
      // A move past the first `lines` matters only if it beats the last of them.
      const isAlternative = index >= lines;
      const alpha = isAlternative ? moves[lines - 1].value : -INFINITE;
      const estimate = isAlternative
        ? this.searchLateMove(
          rootMove.move,
          lateMoveReduction(depth, index - lines + 1, 0),
          depth,
          alpha,
          INFINITE,
          0,
        )
        : this.searchMove(rootMove.move, depth, alpha, INFINITE, 0);
      if (this.time.isStopped) return;
      rootMove.estimate = estimate;
      for (let at = index; at > firstRanked && rootMove.value > moves[at - 1].value; at--) {
        // A value that fails low is only a bound, except at depth 1.
        if (rootMove.value <= alpha && depth > 1) break;
        moves[at] = moves[at - 1];
        moves[at - 1] = rootMove;
      }
    }
    this.depth = depth;
  }

  expectedReplies(): () => PackedMove {
    return () => {
      const slot = this.tt.probeKey(this.completeKey());
      return slot === TT_MISS ? NO_MOVE : this.tt.move(slot);
    };
  }

  /** The value of a move for its player if that lies between `alpha` and `beta`, or else a bound. */
  private searchMove(
    move: PackedMove,
    depth: number,
    alpha: number,
    beta: number,
    ply: number,
  ): number {
    const { position } = this;
    const { turn } = position;
    position.makeMove(move);
    const value = this.valueFor(turn, depth - 1, alpha, beta, ply + 1);
    position.unmakeMove(move);
    return value;
  }

  /**
   * The same for a move after the first. It gets a null window at a reduced depth, and only if it
   * fails high is it searched again, at full depth and then with the full window.
   */
  private searchLateMove(
    move: PackedMove,
    reduction: number,
    depth: number,
    alpha: number,
    beta: number,
    ply: number,
  ): number {
    if (depth === 1) return this.searchMove(move, depth, alpha, beta, ply);
    let value = this.searchMove(move, Math.max(1, depth - reduction), alpha, alpha + 1, ply);
    if (value > alpha && reduction > 0) value = this.searchMove(move, depth, alpha, alpha + 1, ply);
    return value > alpha && value < beta ? this.searchMove(move, depth, alpha, beta, ply) : value;
  }

  /** A value is negated only when the turn changes, since a lone player keeps it. */
  private valueFor(
    player: number,
    depth: number,
    alpha: number,
    beta: number,
    ply: number,
  ): number {
    return this.position.turn === player
      ? this.negamax(depth, alpha, beta, ply)
      : 0 - this.negamax(depth, 0 - beta, 0 - alpha, ply);
  }

  private negamax(depth: number, alpha: number, beta: number, ply: number): number {
    const { position, tt, evalCache, evaluator, time } = this;
    if (!time.spend(evaluator.cost)) return 0;
    const sign = position.turn === 0 ? 1 : -1;
    // The tables hold what is still to be gained, so positions that differ only in score share it.
    const gained = Math.imul(sign * FISH_VALUE, position.marginOf(position.scores));
    const isNullWindow = beta === alpha + 1;
    const { low, high } = this.completeKey();
    const slot = depth === 0 ? TT_MISS : tt.probe(low, high);
    if (slot !== TT_MISS && isNullWindow && tt.depth(slot) >= depth) {
      const value = tt.value(slot) + gained;
      if (tt.bound(slot) & (value >= beta ? BOUND_LOWER : BOUND_UPPER)) return value;
    }
    const ttMove = slot === TT_MISS ? NO_MOVE : tt.move(slot);

    const cached = evalCache.probe(low, high);
    const isCached = cached !== TT_MISS;
    const estimate = isCached
      ? evalCache.value(cached) + gained
      : Math.imul(sign, evaluator.evaluate());
    if (!isCached) evalCache.store(low, high, 0, BOUND_EXACT, estimate - gained, NO_MOVE);
    if (depth === 0) return estimate;
    // Reverse futility pruning: so far above beta that the remaining turns are unlikely to undo it.
    if (isNullWindow && estimate - this.futilityMargin * depth >= beta) return estimate;

    // The table's move mostly causes a cut-off, and then the others need not be listed.
    let best = ttMove === NO_MOVE ? -INFINITE : this.searchMove(ttMove, depth, alpha, beta, ply);
    let bestMove = ttMove;
    if (time.isStopped) return 0;
    if (best >= beta) {
      this.movePicker.reward(ttMove, ply, depth);
      tt.store(low, high, depth, BOUND_LOWER, best - gained, ttMove);
      return best;
    }

    // The policy reads what the evaluation found, which is of another position in these two cases.
    if (isCached || ttMove !== NO_MOVE) evaluator.info.update();
    if (evaluator.info.sharedTiles === 0 && position.placementsLeft === 0) return estimate;
    // Only active penguins move: private tiles can wait, and the evaluation already counts them.
    const list = this.stack.emptyList(ply);
    this.policy.listMoves(list);
    if (list.count === 0) return this.skipTurn(depth, alpha, beta, ply);
    const top = this.movePicker.adjust(list, ply, ttMove);
    const count = isNullWindow ? Math.min(list.count, lateMoveLimit(depth)) : list.count;

    for (let moveIndex = 0; moveIndex < count && best < beta; moveIndex++) {
      const move = list.pick(moveIndex);
      if (move === ttMove) continue;
      const reduction = lateMoveReduction(depth, moveIndex, top - list.priorities[moveIndex]);
      const value = moveIndex === 0
        ? this.searchMove(move, depth, alpha, beta, ply)
        : this.searchLateMove(move, reduction, depth, Math.max(alpha, best), beta, ply);
      if (this.time.isStopped) return 0;
      if (value <= best) continue;
      best = value;
      bestMove = move;
      if (best >= beta) this.movePicker.recordCutoff(list, moveIndex, ply, depth);
    }
    const bound = best >= beta ? BOUND_LOWER : best <= alpha ? BOUND_UPPER : BOUND_EXACT;
    tt.store(low, high, depth, bound, best - gained, bestMove);
    return best;
  }

  private skipTurn(depth: number, alpha: number, beta: number, ply: number): number {
    const { turn } = this.position;
    this.position.passTurn();
    const value = this.valueFor(turn, depth, alpha, beta, ply);
    this.position.turn = turn;
    return value;
  }

  private completeKey(): ZobristKey {
    this.key.copy(this.position.key);
    this.position.completeKey(this.key);
    return this.key;
  }
}

import { Evaluator, FISH_VALUE } from '../eval/evaluate';
import { Move, NO_MOVE } from '../position/move';
import { MoveStack } from '../position/move-list';
import { Position } from '../position/position';
import { HeuristicSearch } from './heuristic-search';
import { MovePicker } from './movepick';
import { LearnedPolicy } from './policy';
import { FUTILITY_MARGIN, lateMoveLimit, lateMoveReduction } from './pruning';
import { RootChoices } from './root-choices';
import { RootMove } from './root-move';
import { TimeManager } from './timeman';
import { Bound, TranspositionTable } from './tt';

const INFINITE = 1 << 29;

/**
 * Principal variation search (PVS) over the static evaluation, for one or two players. Its pruning
 * can be wrong, so it proves nothing: that is the endgame solver's job.
 */
export class AlphaBetaSearch extends HeuristicSearch {
  private readonly tt: TranspositionTable;
  private readonly evalCache: TranspositionTable;
  private readonly stack: MoveStack = new MoveStack();
  private readonly futilityMargin: i32;

  constructor(
    private readonly position: Position,
    private readonly time: TimeManager,
    private readonly evaluator: Evaluator,
    private readonly policy: LearnedPolicy,
    private readonly movePicker: MovePicker,
    private readonly root: RootChoices,
  ) {
    super();
    this.tt = new TranspositionTable(time.expectedNodes / evaluator.cost / 4, 1 << 20);
    this.evalCache = new TranspositionTable(time.expectedNodes / evaluator.cost / 2, 1 << 14);
    this.futilityMargin = i32(Math.round(FUTILITY_MARGIN * FISH_VALUE * position.grid.meanFish));
  }

  /** One ply deeper, with MultiPV. */
  deepen(): void {
    const root = this.root, moves = root.moves, lines = root.lines;
    const depth = this.depth + 1;
    for (let index = 0; index < moves.length; index++) {
      if (!root.isCandidate(index)) continue;
      const rootMove = moves[index], move = rootMove.move;
      // A move past the first `lines` matters only if it beats the last of them.
      const isAlternative = index >= lines;
      const alpha = isAlternative ? i32(moves[lines - 1].value) : -INFINITE;
      const estimate = isAlternative
        ? this.searchLateMove(move, index - lines + 1, 0, depth, alpha, INFINITE, 0)
        : this.searchMove(move, depth, alpha, INFINITE, 0);
      if (this.time.isStopped) return;
      rootMove.estimate = estimate;
      // A value that fails low is only a bound, except at depth 1.
      if (rootMove.value <= alpha && depth > 1) continue;
      for (let at = index; at > root.firstRanked && rootMove.value > moves[at - 1].value; at--) {
        moves[at] = moves[at - 1];
        moves[at - 1] = rootMove;
      }
    }
    this.depth = depth;
  }

  expectedReply(_rootMove: RootMove, _ply: i32): Move {
    const entry = this.tt.probe(this.position.completeKey(this.position.key));
    return entry === null ? NO_MOVE : entry.move;
  }

  /** The value of a move for its player if that lies between `alpha` and `beta`, or else a bound. */
  private searchMove(move: Move, depth: i32, alpha: i32, beta: i32, ply: i32): i32 {
    const position = this.position;
    const turn = position.turn;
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
    move: Move,
    moveIndex: i32,
    gap: i32,
    depth: i32,
    alpha: i32,
    beta: i32,
    ply: i32,
  ): i32 {
    if (depth === 1) return this.searchMove(move, depth, alpha, beta, ply);
    const reduction = lateMoveReduction(depth, moveIndex, gap);
    let value = this.searchMove(move, max(1, depth - reduction), alpha, alpha + 1, ply);
    if (value > alpha && reduction > 0) value = this.searchMove(move, depth, alpha, alpha + 1, ply);
    return value > alpha && value < beta ? this.searchMove(move, depth, alpha, beta, ply) : value;
  }

  /** A value is negated only when the turn changes, since a lone player keeps it. */
  private valueFor(player: i32, depth: i32, alpha: i32, beta: i32, ply: i32): i32 {
    return this.position.turn === player
      ? this.negamax(depth, alpha, beta, ply)
      : -this.negamax(depth, -beta, -alpha, ply);
  }

  private negamax(depth: i32, alpha: i32, beta: i32, ply: i32): i32 {
    const position = this.position, evaluator = this.evaluator, tt = this.tt;
    if (!this.time.spend(evaluator.cost)) return 0;
    const sign = 1 - 2 * position.turn;
    // The tables hold what is still to be gained, so positions that differ only in score share it.
    const gained = sign * FISH_VALUE * position.marginOf(position.scores);
    const isNullWindow = beta === alpha + 1;
    const key = position.completeKey(position.key);
    const entry = depth > 0 ? tt.probe(key) : null;
    if (entry !== null && isNullWindow && entry.depth >= depth) {
      const value = entry.value + gained;
      if (entry.bound & (value >= beta ? Bound.Lower : Bound.Upper)) return value;
    }
    const ttMove = entry === null ? NO_MOVE : entry.move;

    const cached = this.evalCache.probe(key);
    const estimate = cached === null ? sign * evaluator.evaluate() : cached.value + gained;
    if (cached === null) this.evalCache.store(key, 0, Bound.Exact, estimate - gained, NO_MOVE);
    if (depth === 0) return estimate;
    // Reverse futility pruning: so far above beta that the remaining turns are unlikely to undo it.
    if (isNullWindow && estimate - this.futilityMargin * depth >= beta) return estimate;

    // The table's move mostly causes a cut-off, and then the others need not be listed.
    let best = ttMove === NO_MOVE ? -INFINITE : this.searchMove(ttMove, depth, alpha, beta, ply);
    let bestMove = ttMove;
    if (this.time.isStopped) return 0;
    if (best >= beta) {
      this.movePicker.reward(ttMove, ply, depth);
      tt.store(key, depth, Bound.Lower, best - gained, ttMove);
      return best;
    }

    // The policy reads what the extractor found, which is of another position in these two cases.
    if (cached !== null || ttMove !== NO_MOVE) evaluator.extractor.survey();
    if (evaluator.extractor.isDecided) return estimate;
    // Only active penguins move: private tiles can wait, and the evaluation already counts them.
    const list = this.stack.emptyList(ply);
    this.policy.listMoves(list);
    if (list.count === 0) return this.skipTurn(depth, alpha, beta, ply);
    const top = this.movePicker.adjust(list, ply, ttMove);
    const count = isNullWindow ? min(list.count, lateMoveLimit(depth)) : list.count;

    for (let moveIndex = 0; moveIndex < count && best < beta; moveIndex++) {
      const move = list.pick(moveIndex);
      if (move === ttMove) continue;
      const gap = top - list.priorities[moveIndex];
      const value = moveIndex === 0
        ? this.searchMove(move, depth, alpha, beta, ply)
        : this.searchLateMove(move, moveIndex, gap, depth, max(alpha, best), beta, ply);
      if (this.time.isStopped) return 0;
      if (value <= best) continue;
      best = value;
      bestMove = move;
      if (best >= beta) this.movePicker.recordCutoff(list, moveIndex, ply, depth);
    }
    const bound = best >= beta ? Bound.Lower : best <= alpha ? Bound.Upper : Bound.Exact;
    tt.store(key, depth, bound, best - gained, bestMove);
    return best;
  }

  private skipTurn(depth: i32, alpha: i32, beta: i32, ply: i32): i32 {
    const turn = this.position.turn;
    this.position.passTurn();
    const value = this.valueFor(turn, depth, alpha, beta, ply);
    this.position.turn = turn;
    return value;
  }
}

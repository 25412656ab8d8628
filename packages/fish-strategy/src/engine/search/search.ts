import { type Evaluator, FISH_VALUE } from '../eval/evaluate.js';
import { type MoveList, MoveStack } from '../position/move-list.js';
import { NO_MOVE, type PackedMove } from '../position/move.js';
import { generateMoves } from '../position/movegen.js';
import type { EnginePosition } from '../position/position.js';
import { ZobristKey } from '../position/zobrist.js';
import type { MovePicker } from './movepick.js';
import type { TimeManager } from './timeman.js';
import { BOUND_EXACT, BOUND_LOWER, BOUND_UPPER, TranspositionTable, TT_MISS } from './tt.js';

export const INFINITE = 2 ** 29;

/**
 * Principal variation search (PVS) over the static evaluation. With three or four players it is a
 * paranoid search: all the others are one side against player 0. Its pruning can be wrong, so it
 * proves nothing: that is the endgame solver's job.
 */
export class Search {
  private readonly tt: TranspositionTable;
  private readonly stack = new MoveStack();
  private readonly key = new ZobristKey();
  /** About how much one move can change the evaluation. */
  private readonly futilityMargin: number;

  constructor(
    private readonly position: EnginePosition,
    private readonly time: TimeManager,
    private readonly evaluator: Evaluator,
    private readonly movePicker: MovePicker,
  ) {
    this.tt = new TranspositionTable(time.expectedNodes / evaluator.cost / 4, 2 ** 20);
    this.futilityMargin = Math.round(FISH_VALUE * position.grid.meanFish);
  }

  /**
   * The value of a move for the side in turn, if that lies between `alpha` and `beta`, and
   * otherwise a bound. `moveIndex` is how many moves were searched before it.
   */
  searchMove(
    move: PackedMove,
    moveIndex: number,
    depth: number,
    alpha: number,
    beta: number,
    ply = 0,
  ): number {
    const { position } = this;
    const isOurs = position.turn === 0;
    position.makeMove(move);
    let value = INFINITE;
    // PVS: a later move gets a null window first, at a reduced depth. Only if it fails high is it
    // searched again, at full depth and then with the full window.
    if (moveIndex > 0 && depth > 1) {
      const reduced = Math.max(0, depth - 1 - lateMoveReduction(depth, moveIndex));
      value = this.valueFor(isOurs, reduced, alpha, alpha + 1, ply + 1);
      if (value > alpha && reduced < depth - 1) {
        value = this.valueFor(isOurs, depth - 1, alpha, alpha + 1, ply + 1);
      }
    }
    if (value === INFINITE || (value > alpha && value < beta)) {
      value = this.valueFor(isOurs, depth - 1, alpha, beta, ply + 1);
    }
    position.unmakeMove(move);
    return value;
  }

  /** The transposition table's move for the current position, or `NO_MOVE`. */
  ttMove(): PackedMove {
    const slot = this.probePosition();
    return slot === TT_MISS ? NO_MOVE : this.tt.move(slot);
  }

  /**
   * The value for player 0 if `isOurs`, or else for its opponents. It is negated only when the side
   * changes, since two opponents may move in a row.
   */
  private valueFor(
    isOurs: boolean,
    depth: number,
    alpha: number,
    beta: number,
    ply: number,
  ): number {
    return (this.position.turn === 0) === isOurs
      ? this.negamax(depth, alpha, beta, ply)
      : 0 - this.negamax(depth, 0 - beta, 0 - alpha, ply);
  }

  private negamax(depth: number, alpha: number, beta: number, ply: number): number {
    const { position, tt, evaluator } = this;
    if (!this.time.spend(evaluator.cost)) return 0;
    const sign = position.turn === 0 ? 1 : -1;
    if (depth === 0) return Math.imul(sign, evaluator.evaluate());

    // The table holds what is still to be gained, so positions that differ only in score share it.
    const gained = Math.imul(sign * FISH_VALUE, position.marginOf(position.scores));
    const isNullWindow = beta === alpha + 1;
    const slot = this.probePosition();
    const { low, high } = this.key;
    if (slot !== TT_MISS && isNullWindow && tt.depth(slot) >= depth) {
      const value = tt.value(slot) + gained;
      if (tt.bound(slot) & (value >= beta ? BOUND_LOWER : BOUND_UPPER)) return value;
    }

    const estimate = Math.imul(sign, evaluator.evaluate());
    if (evaluator.info.sharedTiles === 0 && position.placementsLeft === 0) return estimate;
    // Reverse futility pruning: so far above beta that the remaining turns are unlikely to undo it.
    if (isNullWindow && estimate - this.futilityMargin * depth >= beta) return estimate;

    // Only active penguins move: private tiles can wait, and the evaluation already counts them.
    const list = this.stack.emptyList(ply);
    generateMoves(position, list, evaluator.info.isActive);
    if (list.count === 0) return this.skipTurn(depth, alpha, beta, ply);
    this.movePicker.prioritise(list, ply, slot === TT_MISS ? NO_MOVE : tt.move(slot));
    // Late move pruning: near the leaves, a move that is ordered late hardly ever causes a cut-off.
    if (isNullWindow && depth <= 2) keepBest(list, 6 + 6 * depth);

    let best = -INFINITE;
    let bestMove = NO_MOVE;
    for (let moveIndex = 0; moveIndex < list.count && best < beta; moveIndex++) {
      const move = list.pick(moveIndex);
      const value = this.searchMove(move, moveIndex, depth, Math.max(alpha, best), beta, ply);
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
    const value = this.valueFor(turn === 0, depth, alpha, beta, ply);
    this.position.turn = turn;
    return value;
  }

  private probePosition(): number {
    this.key.copy(this.position.key);
    this.position.completeKey(this.key);
    return this.tt.probeKey(this.key);
  }
}

function keepBest(list: MoveList, count: number): void {
  if (list.count <= count) return;
  for (let index = 0; index < count; index++) list.pick(index);
  list.count = count;
}

/** Late move reductions (LMR): how many plies less deeply a move is searched at first. */
function lateMoveReduction(depth: number, moveIndex: number): number {
  if (depth < 3 || moveIndex < 3) return 0;
  return ((31 - Math.clz32(depth)) * (31 - Math.clz32(moveIndex)) + 2) / 3 | 0;
}

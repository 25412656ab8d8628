import { type Evaluator, FISH } from '../eval/evaluate.js';
import { type MoveList, MoveStack, NO_MOVE } from '../position/move-list.js';
import type { Game } from '../position/position.js';
import { Key } from '../position/zobrist.js';
import type { Ordering } from './movepick.js';
import type { Meter } from './timeman.js';
import { AT_LEAST, AT_MOST, EXACT, MISSING, Table } from './tt.js';

export const INFINITE = 2 ** 29;

/**
 * Principal-variation search over estimates, with all other players as one side against player 0.
 * It prunes on guesses, so it proves nothing: that is the solver's job.
 */
export class Search {
  private readonly table: Table;
  private readonly stack = new MoveStack();
  private readonly key = new Key();
  /** About how much one move can change an estimate. */
  private readonly swing: number;

  constructor(
    private readonly game: Game,
    private readonly meter: Meter,
    private readonly evaluator: Evaluator,
    private readonly ordering: Ordering,
  ) {
    this.table = new Table(meter.expectedNodes / evaluator.cost / 4, 2 ** 20);
    this.swing = Math.round(FISH * game.grid.meanFish);
  }

  /**
   * The value of a move for the side in turn, if that lies between `alpha` and `beta`, and
   * otherwise a bound. `rank` is how many moves came before it: the first is expected to be best.
   */
  tryMove(move: number, rank: number, depth: number, alpha: number, beta: number, ply = 0): number {
    const { game } = this;
    const isOurs = game.turn === 0;
    game.play(move);
    let value = INFINITE;
    if (rank > 0 && depth > 1) {
      const reduced = Math.max(0, depth - 1 - reduction(depth, rank));
      value = this.valueFor(isOurs, reduced, alpha, alpha + 1, ply + 1);
      if (value > alpha && reduced < depth - 1) {
        value = this.valueFor(isOurs, depth - 1, alpha, alpha + 1, ply + 1);
      }
    }
    if (value === INFINITE || (value > alpha && value < beta)) {
      value = this.valueFor(isOurs, depth - 1, alpha, beta, ply + 1);
    }
    game.undo(move);
    return value;
  }

  /** The best move found for the game as it stands, if it is remembered. */
  rememberedMove(): number {
    const slot = this.findPosition();
    return slot === MISSING ? NO_MOVE : this.table.move(slot);
  }

  /** The value for player 0 if `isOurs`, or else for its opponents, whoever is in turn. */
  private valueFor(
    isOurs: boolean,
    depth: number,
    alpha: number,
    beta: number,
    ply: number,
  ): number {
    return (this.game.turn === 0) === isOurs
      ? this.visit(depth, alpha, beta, ply)
      : 0 - this.visit(depth, 0 - beta, 0 - alpha, ply);
  }

  private visit(depth: number, alpha: number, beta: number, ply: number): number {
    const { game, table, evaluator } = this;
    if (!this.meter.spend(evaluator.cost)) return 0;
    const sign = game.turn === 0 ? 1 : -1;
    if (depth === 0) return Math.imul(sign, evaluator.estimate());

    // The table holds what is still to be gained, which is the same however the ice came about.
    const gained = Math.imul(sign * FISH, game.marginOf(game.scores));
    const isScout = beta === alpha + 1;
    const slot = this.findPosition();
    const { low, high } = this.key;
    if (slot !== MISSING && isScout && table.depth(slot) >= depth) {
      const value = table.value(slot) + gained;
      if (table.bound(slot) & (value >= beta ? AT_LEAST : AT_MOST)) return value;
    }

    const estimate = Math.imul(sign, evaluator.estimate());
    if (evaluator.survey.sharedTiles === 0 && game.placementsLeft === 0) return estimate;
    // So far ahead that the remaining turns are unlikely to undo it.
    if (isScout && estimate - this.swing * depth >= beta) return estimate;

    // Private tiles can wait, and the estimate already counts them.
    const list = this.stack.emptyList(ply);
    game.addChoices(list, evaluator.survey.isActive);
    if (list.count === 0) return this.skipTurn(depth, alpha, beta, ply);
    this.ordering.prioritise(list, ply, slot === MISSING ? NO_MOVE : table.move(slot));
    // Near the leaves, a move that looks poor is hardly ever the refutation.
    if (isScout && depth <= 2) keepBest(list, 6 + 6 * depth);

    let best = -INFINITE;
    let bestMove = NO_MOVE;
    for (let rank = 0; rank < list.count && best < beta; rank++) {
      const move = list.pick(rank);
      const value = this.tryMove(move, rank, depth, Math.max(alpha, best), beta, ply);
      if (this.meter.isStopped) return 0;
      if (value <= best) continue;
      best = value;
      bestMove = move;
      if (best >= beta) this.ordering.reward(list, rank, ply, depth);
    }
    const bound = best >= beta ? AT_LEAST : best <= alpha ? AT_MOST : EXACT;
    table.store(low, high, depth, bound, best - gained, bestMove);
    return best;
  }

  private skipTurn(depth: number, alpha: number, beta: number, ply: number): number {
    const { turn } = this.game;
    this.game.pass();
    const value = this.valueFor(turn === 0, depth, alpha, beta, ply);
    this.game.turn = turn;
    return value;
  }

  private findPosition(): number {
    this.key.copy(this.game.key);
    this.game.completeKey(this.key);
    return this.table.findKey(this.key);
  }
}

function keepBest(list: MoveList, count: number): void {
  if (list.count <= count) return;
  for (let index = 0; index < count; index++) list.pick(index);
  list.count = count;
}

/** How many turns less deeply a late move is searched, until it turns out to be good. */
function reduction(depth: number, rank: number): number {
  if (depth < 3 || rank < 3) return 0;
  return ((31 - Math.clz32(depth)) * (31 - Math.clz32(rank)) + 2) / 3 | 0;
}

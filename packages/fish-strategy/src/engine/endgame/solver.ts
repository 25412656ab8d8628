import { type Evaluator, FISH } from '../eval/evaluate.js';
import { FEATURE_COUNT, TILES_ONE_SLIDE_AWAY } from '../eval/features.js';
import { type MoveList, MoveStack, NO_MOVE } from '../position/move-list.js';
import type { Game } from '../position/position.js';
import { Key } from '../position/zobrist.js';
import { FIRST, type Ordering } from '../search/movepick.js';
import type { Meter } from '../search/timeman.js';
import { AT_LEAST, AT_MOST, MISSING, Table } from '../search/tt.js';
import type { Outlook } from './partition.js';

/** With this many contested tiles, a good move order is worth an estimate of every move. */
const TILES_WORTH_ESTIMATES = 10;

/**
 * Decides whether player 0 can force a final margin of `target` against all the others together.
 * Each method returns a true bound: a lower one if it reaches the target, and else an upper one.
 * Nothing that is returned after the meter stops means anything.
 */
export class Solver {
  private readonly table: Table;
  private readonly stack = new MoveStack();
  private readonly key = new Key();
  /** The best move of the last `tryMoves` to return. */
  private bestMove = NO_MOVE;

  constructor(
    private readonly game: Game,
    private readonly meter: Meter,
    private readonly outlook: Outlook,
    private readonly evaluator: Evaluator,
    private readonly ordering: Ordering,
  ) {
    this.table = new Table(meter.expectedNodes / 4, 2 ** 21);
  }

  afterMove(move: number, target: number, ply = 0): number {
    this.game.play(move);
    const bound = this.visit(target, ply + 1, true);
    this.game.undo(move);
    return bound;
  }

  /**
   * The rules allow no pass, but a move on an island is one that may cost fish and uses up a spare
   * move. So where a free pass fails, every move on an island fails too.
   */
  afterPass(target: number, ply = 0): number {
    const { turn } = this.game;
    this.game.pass();
    // One pass at a time, or the players would pass for ever.
    const bound = this.visit(target, ply + 1, false);
    this.game.turn = turn;
    return bound;
  }

  /** Leaves the turn with any player: the caller puts it back. */
  private visit(target: number, ply: number, mayPass: boolean): number {
    const { game, outlook, table, key, meter } = this;
    if (!meter.spend(1)) return 0;
    const isPlacing = game.placementsLeft > 0;
    if (isPlacing) {
      while (!game.hasPenguinToPlace()) game.pass();
    } else {
      outlook.scan();
      outlook.weigh();
      if (outlook.lowest >= target) return outlook.lowest;
      if (outlook.highest < target) return outlook.highest;
      // A player with only islands left fills them undisturbed, and `weigh` has counted that.
      while (!(outlook.contenders & (1 << game.turn))) game.pass();
    }

    key.copy(isPlacing ? game.key : outlook.key);
    game.completeKey(key);
    const { low, high } = key;
    const gained = game.marginOf(game.scores);
    const slot = table.find(low, high);
    if (slot !== MISSING) {
      const known = table.value(slot) + gained;
      if (table.bound(slot) === (known >= target ? AT_LEAST : AT_MOST)) return known;
    }

    const tiles = isPlacing ? game.grid.tileCount : outlook.contestedTiles;
    const hint = slot === MISSING ? NO_MOVE : table.move(slot);
    const bound = this.expand(target, ply, mayPass, tiles, hint);
    if (meter.isStopped) return 0;
    const kind = bound >= target ? AT_LEAST : AT_MOST;
    table.store(low, high, tiles, kind, bound - gained, this.bestMove);
    return bound;
  }

  private expand(
    target: number,
    ply: number,
    mayPass: boolean,
    tiles: number,
    hint: number,
  ): number {
    const { game, outlook } = this;
    const isOurs = game.turn === 0;
    const contested = this.stack.emptyList(2 * ply);
    const waiting = this.stack.emptyList(2 * ply + 1);
    game.addChoices(contested, outlook.isContending);
    if (game.placementsLeft === 0) game.addChoices(waiting, outlook.isOnIsland);

    if (tiles >= TILES_WORTH_ESTIMATES) this.prioritiseByEstimate(contested, hint);
    else this.ordering.prioritise(contested, ply, hint);
    const bound = this.tryMoves(contested, target, ply);
    if (waiting.count === 0 || bound >= target === isOurs) return bound;

    const { bestMove } = this;
    let other = mayPass ? this.afterPass(target, ply) : 0;
    if (!mayPass || other >= target === isOurs) {
      this.ordering.prioritise(waiting, ply, hint);
      other = this.tryMoves(waiting, target, ply);
    }
    this.bestMove = bestMove;
    return isOurs ? Math.max(bound, other) : Math.min(bound, other);
  }

  private tryMoves(list: MoveList, target: number, ply: number): number {
    const isOurs = this.game.turn === 0;
    let best = 0;
    let bestMove = NO_MOVE;
    for (let index = 0; index < list.count && !this.meter.isStopped; index++) {
      const move = list.pick(index);
      const bound = this.afterMove(move, target, ply);
      if (index === 0 || (isOurs ? bound > best : bound < best)) {
        best = bound;
        bestMove = move;
      }
      if (bound >= target === isOurs) {
        this.ordering.reward(list, index, ply, 2);
        break;
      }
    }
    this.bestMove = bestMove;
    return best;
  }

  /** Good moves first, and among those the ones that leave the fewest replies to refute. */
  private prioritiseByEstimate(list: MoveList, hint: number): void {
    const { game, evaluator } = this;
    const sign = game.turn === 0 ? 1 : -1;
    for (let index = 0; index < list.count && this.meter.spend(evaluator.cost); index++) {
      const move = list.moves[index];
      game.play(move);
      const estimate = Math.imul(sign, evaluator.estimate());
      const replies = evaluator.survey.features[game.turn * FEATURE_COUNT + TILES_ONE_SLIDE_AWAY];
      list.priorities[index] = move === hint ? FIRST : estimate - FISH * replies;
      game.undo(move);
    }
  }
}

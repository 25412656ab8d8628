import type { State } from '@proj/fish-core';
import type { BestMove } from '../root.js';
import type { StopPoller } from '../stop-poller.js';
import { BoardView, positionOf, type Square, STEPS } from './board-view.js';

export const MAX_SHALLOW_DEPTH = 2;

/**
 * Maximin at depth 1 or 2, where setting up the deep search would cost more than the answer. The
 * second turn collects the tile under any penguin that still has an exit, which is a free
 * neighbour. So the only question is whether the opponents can close every exit in one round.
 */
export class ShallowSearch {
  private readonly board: BoardView;
  private readonly poller: StopPoller;
  private readonly own: Square[];
  private readonly seats: number;

  constructor(state: State, poller: StopPoller) {
    this.board = new BoardView(state);
    this.poller = poller;
    this.own = this.board.penguins[0];
    this.seats = state.players.length;
  }

  /** The maximin move, unless the first player has none. */
  best(depth: number): BestMove | undefined {
    const hasSecondTurn = depth === MAX_SHALLOW_DEPTH;
    // The move that would be best if nobody could close an exit nearly always is.
    let best = this.scan(hasSecondTurn, false);
    const second = best.gain - this.board.fish(best.from);
    if (second > 0 && this.secondGain(this.own.indexOf(best.from), best.to, second, second) === 0) {
      best = this.scan(hasSecondTurn, true);
    }
    if (best.gain === 0) return undefined;
    return { move: [positionOf(best.from), positionOf(best.to)], gain: best.gain };
  }

  /** The move with the best gain, which is only hoped for unless `isProven`. */
  private scan(
    hasSecondTurn: boolean,
    isProven: boolean,
  ): { from: Square; to: Square; gain: number } {
    const { board, own } = this;
    const best = { from: 0, to: 0, gain: 0 };
    for (let penguin = 0; penguin < own.length; penguin++) {
      const from = own[penguin];
      const first = board.fish(from);
      const richestOther = hasSecondTurn ? this.richestExcept(penguin) : 0;
      for (let direction = 0; direction < STEPS.length; direction++) {
        const step = STEPS[direction];
        for (let to = from + step, fish: number; (fish = board.freeFish(to)) > 0; to += step) {
          const winsTie = from < best.from || (from === best.from && to < best.to);
          const need = (winsTie ? best.gain : best.gain + 1) - first;
          const most = hasSecondTurn ? Math.max(fish, richestOther) : 0;
          // Further down the board, only a richer tile for the second turn can do better.
          if (most < need && step > 0 && !hasSecondTurn) break;
          if (most < need) continue;
          const second = isProven ? this.secondGain(penguin, to, need, most) : most;
          if (second < need) continue;
          best.from = from;
          best.to = to;
          best.gain = first + second;
        }
      }
    }
    return best;
  }

  private richestExcept(penguin: number): number {
    const { board, own } = this;
    this.poller.countNodes(own.length);
    let richest = 0;
    for (let other = 0; other < own.length; other++) {
      if (other !== penguin) richest = Math.max(richest, board.fish(own[other]));
    }
    return richest;
  }

  /** What the second turn is sure of after this move, if that is from `least` to `most`, or 0. */
  private secondGain(penguin: number, to: Square, least: number, most: number): number {
    if (most === 0) return 0;
    const { board, own } = this;
    const from = own[penguin];
    own[penguin] = to;
    board.take(to);
    let gain = most;
    while (gain > 0 && this.canClose(this.exitsWith(gain), 1)) gain = gain > least ? gain - 1 : 0;
    board.restore();
    own[penguin] = from;
    return gain;
  }

  /** The exits of the penguins on this many fish or more, up to one more than can be closed. */
  private exitsWith(fish: number): Square[] {
    const { board, own } = this;
    this.poller.countNodes(own.length);
    const exits: Square[] = [];
    for (const from of own) {
      if (board.fish(from) < fish) continue;
      for (const step of STEPS) {
        const exit = from + step;
        if (board.freeFish(exit) === 0 || exits.includes(exit)) continue;
        if (exits.push(exit) === this.seats) return exits;
      }
    }
    return exits;
  }

  /** Whether the opponents from `seat` on can land on all these tiles, with one move each. */
  private canClose(exits: readonly Square[], seat: number): boolean {
    if (exits.length === 0) return true;
    if (exits.length > this.seats - seat || !this.areInReach(exits, seat)) return false;
    if (exits.some((exit) => this.canLand(seat, exit) && this.closesAfter(exit, exits, seat))) {
      return true;
    }
    if (exits.length === this.seats - seat) return false;

    // The others are enough, but this opponent may not pass, and its move may get in their way.
    const { board } = this;
    let canMove = false;
    for (const from of board.penguins[seat]) {
      for (const step of STEPS) {
        for (let to = from + step; board.freeFish(to) > 0; to += step) {
          if (this.closesAfter(to, exits, seat)) return true;
          canMove = true;
        }
      }
    }
    return !canMove && this.canClose(exits, seat + 1);
  }

  private closesAfter(to: Square, exits: readonly Square[], seat: number): boolean {
    this.board.take(to);
    const closes = this.canClose(exits.filter((exit) => exit !== to), seat + 1);
    this.board.restore();
    return closes;
  }

  /** Each exit needs an opponent of its own, and no move opens a line that is shut now. */
  private areInReach(exits: readonly Square[], firstSeat: number): boolean {
    let reachedExits = 0;
    let usefulSeats = 0;
    for (let seat = firstSeat; seat < this.seats; seat++) {
      let reached = 0;
      for (let index = 0; index < exits.length; index++) {
        if (this.canLand(seat, exits[index])) reached |= 1 << index;
      }
      reachedExits |= reached;
      if (reached !== 0) usefulSeats++;
    }
    return usefulSeats >= exits.length && reachedExits === (1 << exits.length) - 1;
  }

  private canLand(seat: number, to: Square): boolean {
    const penguins = this.board.penguins[seat];
    this.poller.countNodes(penguins.length);
    return penguins.some((from) => this.board.canSlide(from, to));
  }
}

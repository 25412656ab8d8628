import { boardSize, type Position, type State } from '@proj/fish-core';
import type { MaximinResult } from '@proj/fish-strategy';

const SIDES = 6;
const UNBOUNDED = 1_000_000;

/**
 * Textbook alpha-beta, the yardstick for every ratio: typed arrays, a neighbour table, make and
 * unmake, no allocation in the search, and a cut-off at turns left times the richest tile.
 */
export function baseline(state: State, depth: number): MaximinResult {
  return new AlphaBeta(state).best(depth);
}

class AlphaBeta {
  private readonly columns: number;
  private readonly next: Int16Array;
  private readonly fish: Uint8Array;
  private readonly isFree: Uint8Array;
  private readonly penguins: number[][];
  private readonly richest: number;

  constructor({ board, players }: State) {
    const { rows, columns } = boardSize(board);
    const outside = rows * columns;
    const tileAt = (row: number, column: number): number =>
      row < 0 || row >= rows || column < 0 || column >= columns ? outside : row * columns + column;

    this.columns = columns;
    this.next = new Int16Array(outside * SIDES);
    this.fish = new Uint8Array(outside + 1);
    this.isFree = new Uint8Array(outside + 1);
    this.richest = 0;
    for (let row = 0, at = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const east = column + (row & 1);
        this.next[at++] = tileAt(row - 2, column);
        this.next[at++] = tileAt(row - 1, east);
        this.next[at++] = tileAt(row + 1, east);
        this.next[at++] = tileAt(row + 2, column);
        this.next[at++] = tileAt(row + 1, east - 1);
        this.next[at++] = tileAt(row - 1, east - 1);
        const fish = column < board[row].length ? board[row][column] : 0;
        this.fish[tileAt(row, column)] = fish;
        this.isFree[tileAt(row, column)] = fish > 0 ? 1 : 0;
        this.richest = Math.max(this.richest, fish);
      }
    }
    this.penguins = players.map(({ places }) => places.map((place) => tileAt(place[0], place[1])));
    for (const own of this.penguins) for (const tile of own) this.isFree[tile] = 0;
  }

  /** Tries the moves in tie-break order, so that only a strictly better one replaces the best. */
  best(depth: number): MaximinResult {
    const { next, isFree, fish } = this;
    const own = this.penguins[0].sort((a, b) => a - b);
    let best: MaximinResult = { kind: 'stuck' };
    let alpha = 0;
    for (let penguin = 0; penguin < own.length; penguin++) {
      const from = own[penguin];
      const destinations: number[] = [];
      for (let side = 0; side < SIDES; side++) {
        for (let to = next[from * SIDES + side]; isFree[to]; to = next[to * SIDES + side]) {
          destinations.push(to);
        }
      }
      for (const to of destinations.sort((a, b) => a - b)) {
        const gain = this.play(0, penguin, to, depth - 1, fish[from], alpha, UNBOUNDED);
        if (gain <= alpha) continue;
        alpha = gain;
        best = { kind: 'move', move: [this.positionOf(from), this.positionOf(to)], gain };
      }
    }
    return best;
  }

  private play(
    seat: number,
    penguin: number,
    to: number,
    turns: number,
    gain: number,
    alpha: number,
    beta: number,
  ): number {
    if (turns === 0) return gain;
    const own = this.penguins[seat];
    const from = own[penguin];
    this.isFree[to] = 0;
    own[penguin] = to;
    const value = this.search(seat + 1, turns, gain, alpha, beta);
    own[penguin] = from;
    this.isFree[to] = 1;
    return value;
  }

  private search(seat: number, turns: number, gain: number, alpha: number, beta: number): number {
    if (gain + turns * this.richest <= alpha) return alpha;
    const isMover = seat === this.penguins.length;
    const { next, isFree, fish } = this;
    const own = this.penguins[isMover ? 0 : seat];
    if (isMover && turns === 1) return gain + this.lastGain();
    let hasMoved = false;

    for (let penguin = 0; penguin < own.length; penguin++) {
      const from = own[penguin];
      for (let side = 0; side < SIDES; side++) {
        for (let to = next[from * SIDES + side]; isFree[to]; to = next[to * SIDES + side]) {
          hasMoved = true;
          if (isMover) {
            const value = this.play(0, penguin, to, turns - 1, gain + fish[from], alpha, beta);
            if (value > alpha) alpha = value;
          } else {
            const value = this.play(seat, penguin, to, turns, gain, alpha, beta);
            if (value < beta) beta = value;
          }
          if (alpha >= beta) return isMover ? alpha : beta;
        }
      }
    }
    if (hasMoved) return isMover ? alpha : beta;
    return isMover ? gain : this.search(seat + 1, turns, gain, alpha, beta);
  }

  /** On the last turn it does not matter where a penguin goes, only that it can. */
  private lastGain(): number {
    const { next, isFree, fish } = this;
    const own = this.penguins[0];
    let best = 0;
    for (let penguin = 0; penguin < own.length; penguin++) {
      const from = own[penguin];
      for (let side = 0; side < SIDES && fish[from] > best; side++) {
        if (isFree[next[from * SIDES + side]]) best = fish[from];
      }
    }
    return best;
  }

  private positionOf(tile: number): Position {
    return [Math.floor(tile / this.columns), tile % this.columns];
  }
}

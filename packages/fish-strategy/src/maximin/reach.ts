import { add, addAll, assign, type Bits, clear, has, makeSets } from './bitset.js';
import { SIDES, type Tile } from './grid.js';
import type { Ice } from './position.js';

/**
 * Where each opponent could be on each of its coming turns. Tiles only ever go, so a survey of
 * the ice as it is stays generous whatever is played next.
 */
export class Reach {
  /** The tiles that some opponent could land on before the mover's last turn. */
  readonly ever: Bits;
  private readonly ice: Ice;
  private readonly byTurn: Bits[];
  private readonly nowhere: Bits;
  private readonly queue: Int16Array;

  constructor(ice: Ice, depth: number) {
    this.ice = ice;
    this.ever = new Int32Array(ice.words);
    this.nowhere = new Int32Array(ice.words);
    this.byTurn = makeSets(ice.plies(depth), ice.words);
    this.queue = new Int16Array(ice.tiles);
  }

  /** The tiles that a seat could land on when the mover has `turns` turns left. */
  at(seat: number, turns: number): Bits {
    return this.byTurn[this.ice.ply(seat, turns)];
  }

  /** Surveys from a position in which `seatToMove` is next and the mover has `turns` left. */
  survey(seatToMove: number, turns: number): void {
    clear(this.ever);
    for (let seat = 1; seat < this.ice.seats; seat++) {
      addAll(this.ever, this.spread(seat, seat < seatToMove ? turns - 1 : turns));
    }
  }

  /** A breadth-first search with one layer for each of the seat's moves. Returns the widest. */
  private spread(seat: number, moves: number): Bits {
    const { queue, ice } = this;
    let head = 0;
    let tail = 0;
    for (let penguin = ice.firstPenguin[seat]; penguin < ice.firstPenguin[seat + 1]; penguin++) {
      queue[tail++] = ice.penguins[penguin];
    }
    const everywhere = tail + ice.freeTiles;
    let before = this.nowhere;
    for (let turns = moves; turns > 0; turns--) {
      const after = this.at(seat, turns);
      assign(after, before);
      for (const end = tail; head < end && tail < everywhere; head++) {
        tail = this.fan(queue[head], before, after, tail);
      }
      before = after;
    }
    return before;
  }

  /** Adds the tiles in line with `from` to `after`, queues the new ones, and returns the tail. */
  private fan(from: Tile, before: Bits, after: Bits, tail: number): number {
    const { next, isFree } = this.ice;
    for (let direction = 0; direction < SIDES; direction++) {
      // A tile reached earlier covers the rest of its line, which keeps the survey linear.
      let to = next[from * SIDES + direction];
      for (; isFree[to] !== 0 && !has(before, to); to = next[to * SIDES + direction]) {
        if (has(after, to)) continue;
        add(after, to);
        this.queue[tail++] = to;
      }
    }
    return tail;
  }
}

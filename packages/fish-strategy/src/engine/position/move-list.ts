// A move is two cells in one number. A placement is a move that comes from the wall.

export const NO_MOVE = 0;

export const packMove = (from: number, to: number): number => (from << 14) | to;
export const fromOf = (move: number): number => move >> 14;
export const toOf = (move: number): number => move & 0x3fff;

/** The moves of one node. They are picked one by one, since most nodes need only the first few. */
export class MoveList {
  count = 0;
  moves = new Int32Array(64);
  priorities = new Int32Array(64);

  add(move: number): void {
    if (this.count === this.moves.length) this.grow();
    this.moves[this.count++] = move;
  }

  /** Brings the highest priority from `index` on to that place, and returns its move. */
  pick(index: number): number {
    const { moves, priorities, count } = this;
    let best = index;
    for (let other = index + 1; other < count; other++) {
      if (priorities[other] > priorities[best]) best = other;
    }
    const move = moves[best];
    const priority = priorities[best];
    moves[best] = moves[index];
    priorities[best] = priorities[index];
    moves[index] = move;
    priorities[index] = priority;
    return move;
  }

  toArray(): number[] {
    return Array.from(this.moves.subarray(0, this.count));
  }

  private grow(): void {
    const moves = new Int32Array(2 * this.count);
    moves.set(this.moves);
    this.moves = moves;
    this.priorities = new Int32Array(moves.length);
  }
}

/** One list for each level of a search, made when the level is first reached. */
export class MoveStack {
  private readonly lists: MoveList[] = [];

  emptyList(ply: number): MoveList {
    while (this.lists.length <= ply) this.lists.push(new MoveList());
    this.lists[ply].count = 0;
    return this.lists[ply];
  }
}

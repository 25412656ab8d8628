import type { PackedMove } from './move.js';

/** The moves of one node. A selection sort picks them one by one, as most nodes cut off early. */
export class MoveList {
  count = 0;
  moves = new Int32Array(64);
  priorities = new Int32Array(64);

  add(move: PackedMove, priority = 0): void {
    if (this.count === this.moves.length) this.grow();
    this.priorities[this.count] = priority;
    this.moves[this.count++] = move;
  }

  /**
   * Swaps the move with the highest priority from `index` onwards into that place, and returns it.
   */
  pick(index: number): PackedMove {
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

  toArray(): PackedMove[] {
    return Array.from(this.moves.subarray(0, this.count));
  }

  private grow(): void {
    const moves = new Int32Array(2 * this.count);
    const priorities = new Int32Array(2 * this.count);
    moves.set(this.moves);
    priorities.set(this.priorities);
    this.moves = moves;
    this.priorities = priorities;
  }
}

/** A move list for each ply, made when the search first gets there. */
export class MoveStack {
  private readonly lists: MoveList[] = [];

  emptyList(ply: number): MoveList {
    while (this.lists.length <= ply) this.lists.push(new MoveList());
    this.lists[ply].count = 0;
    return this.lists[ply];
  }
}

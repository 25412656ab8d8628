import { Slice } from '../support/slice';
import { Move } from './move';

const MIN_CAPACITY = 64;

/** The moves of one node. A selection sort picks them one by one, as most nodes cut off early. */
export class MoveList {
  count: i32 = 0;
  moves: Slice<Move>;
  priorities: Slice<i32>;

  constructor(capacity: i32 = MIN_CAPACITY) {
    this.moves = Slice.uninitialised<Move>(capacity);
    // `indexOfBest` puts a vector after the last.
    this.priorities = Slice.uninitialised<i32>(capacity + 4);
  }

  @inline
  add(move: Move, priority: i32 = 0): void {
    const count = this.count;
    if (count === this.moves.length) this.grow();
    this.moves[count] = move;
    this.priorities[count] = priority;
    this.count = count + 1;
  }

  /** Swaps the first move with the highest priority from `index` onwards into that place. */
  pick(index: i32): Move {
    const moves = this.moves;
    const priorities = this.priorities;
    const best = this.indexOfBest(index), priority = priorities[best];
    const move = moves[best];
    moves[best] = moves[index];
    priorities[best] = priorities[index];
    moves[index] = move;
    priorities[index] = priority;
    return move;
  }

  includes(move: Move): bool {
    for (let index = 0; index < this.count; index++) if (this.moves[index] === move) return true;
    return false;
  }

  @inline
  private indexOfBest(first: i32): i32 {
    const priorities = this.priorities, count = this.count;
    priorities.write<v128>(count, i32x4.splat(i32.MIN_VALUE));
    let top = priorities.vector(first);
    for (let at = first + 4; at < count; at += 4) top = i32x4.max_s(top, priorities.vector(at));
    top = i32x4.max_s(top, i32x4.shuffle(top, top, 2, 3, 0, 1));
    top = i32x4.max_s(top, i32x4.shuffle(top, top, 1, 0, 3, 2));
    let at = first - 4, matches = 0;
    while (matches === 0) matches = i32x4.bitmask(i32x4.eq(top, priorities.vector(at += 4)));
    return at + ctz(matches);
  }

  private grow(): void {
    const larger = new MoveList(2 * this.count);
    for (let index = 0; index < this.count; index++) {
      larger.moves[index] = this.moves[index];
      larger.priorities[index] = this.priorities[index];
    }
    this.moves = larger.moves;
    this.priorities = larger.priorities;
  }
}

/** A move list for each ply, made when the search first gets there. */
export class MoveStack {
  private readonly lists: MoveList[] = [new MoveList()];

  emptyList(ply: i32): MoveList {
    const lists = this.lists;
    while (lists.length <= ply) {
      // What a list outgrows is not freed, so it starts with more room than its parent needs.
      lists.push(new MoveList(MIN_CAPACITY + lists[lists.length - 1].count * 9 / 8));
    }
    const list = lists[ply];
    list.count = 0;
    return list;
  }
}

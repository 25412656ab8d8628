import { add, addAll, assign, type Bitset, clear, has, makeSets } from './bitset.js';
import { DIRECTION_COUNT, type Tile } from './grid.js';
import type { MaximinPosition } from './position.js';

/**
 * Where each opponent could be on each of its coming turns. No tile ever becomes free again, so the
 * reach from one position includes the reach from every later one.
 */
export class OpponentReach {
  /** The tiles that some opponent could land on before the mover's last turn. */
  readonly ever: Bitset;
  private readonly position: MaximinPosition;
  private readonly byTurn: Bitset[];
  private readonly emptySet: Bitset;
  private readonly queue: Int16Array;

  constructor(position: MaximinPosition, depth: number) {
    this.position = position;
    this.ever = new Int32Array(position.words);
    this.emptySet = new Int32Array(position.words);
    this.byTurn = makeSets(position.plies(depth), position.words);
    this.queue = new Int16Array(position.tiles);
  }

  /** The tiles that a seat could land on when the mover has `turns` turns left. */
  at(seat: number, turns: number): Bitset {
    return this.byTurn[this.position.ply(seat, turns)];
  }

  /** Works out the reach when `seatToMove` is next and the mover has `turns` turns left. */
  update(seatToMove: number, turns: number): void {
    clear(this.ever);
    for (let seat = 1; seat < this.position.seats; seat++) {
      addAll(this.ever, this.updateSeat(seat, seat < seatToMove ? turns - 1 : turns));
    }
  }

  /** A breadth-first search with a layer for each of the seat's moves. Returns all it reached. */
  private updateSeat(seat: number, moves: number): Bitset {
    const { queue, position } = this;
    let head = 0;
    let tail = 0;
    for (
      let penguin = position.firstPenguin[seat];
      penguin < position.firstPenguin[seat + 1];
      penguin++
    ) {
      queue[tail++] = position.penguins[penguin];
    }
    const fullQueue = tail + position.freeTiles;
    let before = this.emptySet;
    for (let turns = moves; turns > 0; turns--) {
      const after = this.at(seat, turns);
      assign(after, before);
      for (const end = tail; head < end && tail < fullQueue; head++) {
        tail = this.addSlides(queue[head], before, after, tail);
      }
      before = after;
    }
    return before;
  }

  /** Adds the tiles in line with `from` to `after`, queues the new ones, and returns the tail. */
  private addSlides(from: Tile, before: Bitset, after: Bitset, tail: number): number {
    const { neighbours, isFree } = this.position;
    for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
      // A tile reached earlier covers the rest of its line, which keeps the search linear.
      let to = neighbours[from * DIRECTION_COUNT + direction];
      for (
        ; isFree[to] !== 0 && !has(before, to); to = neighbours[to * DIRECTION_COUNT + direction]
      ) {
        if (has(after, to)) continue;
        add(after, to);
        this.queue[tail++] = to;
      }
    }
    return tail;
  }
}

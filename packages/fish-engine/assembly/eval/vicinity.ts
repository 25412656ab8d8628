import { DIRECTION_COUNT } from '../position/directions';
import { Cell } from '../position/numbering';
import { Position } from '../position/position';
import { Ints, Slice } from '../support/slice';

/** The 36 cells within three steps, the wall, and room for one that `add` does not keep. */
const MOST_CELLS = 38;

/** The other cells within a few steps of one, on a board of any size. */
export class Vicinity {
  readonly cells: Ints<u16> = Ints.zeroed<u16>(MOST_CELLS);
  count: i32 = 0;
  /** By cell: the last call of `findNear` that met it. */
  private readonly seenIn: Slice<u64>;
  private look: u64 = 0;

  constructor(private readonly position: Position) {
    this.seenIn = Slice.zeroed<u64>(position.grid.wall + 1);
  }

  /** Becomes the free tiles within two steps. */
  findNear(cell: Cell): void {
    this.count = 0;
    this.seenIn[cell] = ++this.look;
    this.addExits(cell);
    for (let index = 0, end = this.count; index < end; index++) this.addExits(this.cells[index]);
  }

  /** Adds all that is next to those, free or not. */
  widen(): void {
    const neighbours = this.position.grid.neighbours;
    for (let index = 0, end = this.count; index < end; index++) {
      for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
        this.add(neighbours.of(this.cells[index], direction));
      }
    }
  }

  @inline
  private addExits(cell: Cell): void {
    for (let open = this.position.exits[cell]; open !== 0; open &= open - 1) {
      this.add(this.position.grid.neighbours.of(cell, ctz(open)));
    }
  }

  @inline
  private add(cell: Cell): void {
    this.cells[this.count] = cell;
    this.count += i32(this.seenIn[cell] !== this.look);
    this.seenIn[cell] = this.look;
  }
}

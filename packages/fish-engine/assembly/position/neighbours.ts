import { Ints } from '../support/slice';
import { DIRECTION_COUNT, opposite } from './directions';
import { Cell } from './numbering';

/** By cell and direction: the next tile that way, or the wall. */
@unmanaged @final
export class Neighbours {
  static none(wall: Cell): Neighbours {
    return changetype<Neighbours>(Ints.filled<u16>((wall + 1) * DIRECTION_COUNT, wall));
  }

  @inline
  of(cell: Cell, direction: i32): Cell {
    return this.cells[cell * DIRECTION_COUNT + direction];
  }

  link(cell: Cell, direction: i32, next: Cell): void {
    this.cells[cell * DIRECTION_COUNT + direction] = next;
    this.cells[next * DIRECTION_COUNT + opposite(direction)] = cell;
  }

  @inline
  private get cells(): Ints<u16> {
    return changetype<Ints<u16>>(this);
  }
}

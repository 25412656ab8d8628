import { DIRECTION_COUNT } from '../position/directions';
import { Cell } from '../position/numbering';
import { NOBODY, Position } from '../position/position';
import { hasBit } from '../support/bits';
import { Ints } from '../support/slice';
import { Region } from './region';

/** A region on a board of any size. It lists the penguins nearest first. */
@final
export class MailboxRegion extends Region {
  private readonly queue: Ints<u16>;
  private readonly tiles: Ints<u16>;
  private readonly visitedIn: Ints<i32>;
  private generation: i32 = 0;

  constructor(position: Position) {
    super(position);
    this.queue = Ints.zeroed<u16>(position.grid.wall);
    this.tiles = Ints.zeroed<u16>(position.grid.wall);
    this.visitedIn = Ints.zeroed<i32>(position.grid.wall + 1);
  }

  resetVisited(): void {
    this.generation++;
  }

  protected isVisited(cell: Cell): bool {
    return this.visitedIn[cell] === this.generation;
  }

  protected fillFrom(start: Cell): void {
    const position = this.position, grid = position.grid, penguinAt = position.penguinAt;
    const queue = this.queue, visitedIn = this.visitedIn, generation = this.generation;
    let size = 0;
    this.tileCount = 0;
    this.fish = 0;
    visitedIn[start] = generation;
    queue[size++] = start;
    for (let index = 0; index < size; index++) {
      const cell = queue[index];
      const exits = position.exits[cell];
      const isFree = penguinAt[cell] === NOBODY;
      if (isFree) {
        this.tiles[this.tileCount++] = cell;
        this.fish += grid.fish[cell];
      } else {
        this.addPenguinOn(cell);
      }
      for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
        const next = grid.neighbours.of(cell, direction);
        const isConnected = hasBit(exits, direction) || (isFree && penguinAt[next] !== NOBODY);
        if (!isConnected || visitedIn[next] === generation) continue;
        visitedIn[next] = generation;
        queue[size++] = next;
      }
    }
  }

  protected listTiles(): Ints<u16> {
    return this.tiles;
  }
}

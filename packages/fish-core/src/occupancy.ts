import { problem } from '@proj/common';
import type { Problem } from '@proj/common/fish';
import { type Board, type BoardSize, boardSize, fishAt, HOLE } from './board.js';
import { formatPosition, type Position } from './position.js';
import { requireShape } from './shape.js';
import type { Color, State } from './state.js';

/** An index of who stands where. Making it and asking about a tile cost the same on any board. */
export class Occupancy {
  private readonly board: Board;
  private readonly penguins = new Map<number, Color>();
  private measured: BoardSize | undefined;

  constructor(state: State) {
    requireShape(state);
    const { board, players } = state;
    this.board = board;
    for (const { color, places } of players) {
      for (const place of places) this.addPenguin(color, place);
    }
  }

  /** This takes a look at every row. */
  get size(): BoardSize {
    return this.measured ??= boardSize(this.board);
  }

  addPenguin(color: Color, position: Position): void {
    this.penguins.set(this.indexOf(position), color);
  }

  penguinAt(position: Position): Color | undefined {
    return this.contains(position) ? this.penguins.get(this.indexOf(position)) : undefined;
  }

  isFree(position: Position): boolean {
    return fishAt(this.board, position) !== HOLE && !this.penguins.has(this.indexOf(position));
  }

  /** Why no penguin can enter this position, if none can. */
  whyNotFree(position: Position): Problem | undefined {
    if (this.isFree(position)) return undefined;
    const place = formatPosition(position);
    const penguin = this.penguinAt(position);
    if (penguin) return problem('occupied', `${place} is taken by a ${penguin} penguin`);
    if (this.contains(position)) return problem('hole', `${place} is a hole`);
    return problem('off-board', `${place} is off the board`);
  }

  private contains([row, column]: Position): boolean {
    const tiles = this.board[row];
    if (!tiles || !Number.isInteger(column) || column < 0) return false;
    return column < tiles.length || column < this.size.columns;
  }

  private indexOf([row, column]: Position): number {
    return column * this.board.length + row;
  }
}

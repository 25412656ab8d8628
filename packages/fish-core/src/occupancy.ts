import { type Board, type BoardSize, boardSize, fishAt, HOLE } from './board.js';
import { formatPosition, type Position } from './position.js';
import { type Problem, problem } from './problem.js';
import type { Color, State } from './state.js';

/** An index of who stands where, so that a question about one tile takes constant time. */
export class Occupancy {
  readonly size: BoardSize;
  private readonly board: Board;
  private readonly penguins = new Map<number, Color>();

  constructor({ board, players }: State) {
    this.board = board;
    this.size = boardSize(board);
    for (const { color, places } of players) {
      for (const place of places) this.addPenguin(color, place);
    }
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
    const isWithin = (value: number, count: number): boolean =>
      Number.isInteger(value) && value >= 0 && value < count;
    return isWithin(row, this.size.rows) && isWithin(column, this.size.columns);
  }

  private indexOf([row, column]: Position): number {
    return row * this.size.columns + column;
  }
}

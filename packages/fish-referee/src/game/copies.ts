// What the referee hands out. `structuredClone` takes many times as long over a board.
import type { Board, Game, Move, Position, State } from '@proj/fish-core';

const HOLE = 0;

/** A copy that shares nothing with the state. It has `board` for its board, if that is given. */
export function copyState(state: State, board: Board = copyBoard(state.board)): State {
  const players = state.players.map((player) => ({
    ...player,
    places: player.places.map(copyPosition),
  }));
  return { ...state, players, board };
}

function copyBoard(board: Board): number[][] {
  return board.map((row) => row.slice());
}

export function copyMove([from, to]: Move): Move {
  return [copyPosition(from), copyPosition(to)];
}

function copyPosition([row, column]: Position): Position {
  return [row, column];
}

/** One participant's own board, which is brought up to date for each call and never read back. */
export class ReusedBoard {
  private readonly game: Game;
  private readonly board: Board;
  /** The board's rows again, in an array that the participant cannot reach. */
  private readonly rows: Board;
  private eventsSeen: number;

  /** Takes a game that changes in place. */
  constructor(game: Game) {
    this.game = game;
    this.rows = copyBoard(game.state.board);
    this.board = [...this.rows];
    this.eventsSeen = game.record.events.length;
  }

  /** Makes the holes that have appeared since the last call, and returns the board. */
  update(): Board {
    const { events } = this.game.record;
    for (const event of events.slice(this.eventsSeen)) {
      if (event.kind !== 'move') continue;
      const [[row, column]] = event.move;
      // Unlike an assignment, this cannot throw or run a setter, whatever was done to the row.
      Reflect.defineProperty(this.rows[row] ?? [], column, { value: HOLE });
    }
    this.eventsSeen = events.length;
    return this.board;
  }
}

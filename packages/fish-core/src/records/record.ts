import { jsonLine } from '@proj/common';
import type { Board } from '../board.js';
import type { Color, Rules, State } from '../state.js';
import type { Move } from '../move.js';
import type { Position } from '../position.js';
import type { Fault } from './fault.js';

/** What is settled before a game begins. */
export interface Setup {
  /** Names, youngest first: those of red, white, brown and black. */
  readonly players: readonly string[];
  /** The board at the start. */
  readonly board: Board;
  /** Absent under the course rules. */
  readonly rules?: Rules;
  /**
   * For a game that starts in the middle: the players with their scores and penguins, in order of
   * play. No penguin is placed in such a game.
   */
  readonly opening?: Pick<State, 'players'>;
}

/** One thing that happens in a game. */
export type GameEvent =
  | { readonly kind: 'place'; readonly color: Color; readonly position: Position }
  | { readonly kind: 'move'; readonly color: Color; readonly move: Move }
  | { readonly kind: 'skip'; readonly color: Color }
  | ({ readonly kind: 'eliminate'; readonly color: Color } & Fault);

/** A game so far, as plain data in the shape of its file. */
export interface GameRecord extends Setup {
  /** That of its file: 2 with an `opening`, which a reader of format 1 would overlook, or else 1. */
  readonly format: 1 | 2;
  /** All that has happened, oldest first. */
  readonly events: readonly GameEvent[];
}

export function formatOf({ opening }: Setup): GameRecord['format'] {
  return opening ? 2 : 1;
}

/** Returns the text of a record's file: JSON, with one event to a line. */
export function formatRecord(record: GameRecord): string {
  const { players, rules, board, opening, events } = record;
  const fields = Object.entries({
    format: formatOf(record),
    players,
    ...(rules === 'classic' && { rules }),
    board,
    ...(opening && { opening }),
  })
    .map(([key, value]) => `  "${key}": ${jsonLine(value)},\n`);
  const lines = events.map((event) => `\n    ${jsonLine(event)}`);
  return `{\n${fields.join('')}  "events": [${lines.join(',')}\n  ]\n}\n`;
}

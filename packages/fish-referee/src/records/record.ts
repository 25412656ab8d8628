import type { Board, Color, Move, Position, Rules } from '@proj/fish-core';
import { escapeControls } from '@proj/fish-core/problems';
import type { Fault } from '../participants/fault.js';

export const FORMAT = 1;

/** What is settled before a game begins. */
export interface Setup {
  /** Names, youngest first: those of red, white, brown and black. */
  readonly players: readonly string[];
  /** The board at the start. */
  readonly board: Board;
  /** Absent under the course rules. */
  readonly rules?: Rules;
}

/** One thing that happens in a game. */
export type GameEvent =
  | { readonly kind: 'place'; readonly color: Color; readonly position: Position }
  | { readonly kind: 'move'; readonly color: Color; readonly move: Move }
  | { readonly kind: 'skip'; readonly color: Color }
  | ({ readonly kind: 'eliminate'; readonly color: Color } & Fault);

/** A game so far, as plain data in the shape of its file. */
export interface GameRecord extends Setup {
  /** The version of the file format. */
  readonly format: 1;
  /** All that has happened, oldest first. */
  readonly events: readonly GameEvent[];
}

/** Returns the text of a record's file: JSON, with one event to a line. */
export function formatRecord({ format, players, rules, board, events }: GameRecord): string {
  const json = (value: unknown): string => escapeControls(JSON.stringify(value));
  const fields = Object.entries({ format, players, ...(rules === 'classic' && { rules }), board })
    .map(([key, value]) => `  "${key}": ${json(value)},\n`);
  const lines = events.map((event) => `\n    ${json(event)}`);
  return `{\n${fields.join('')}  "events": [${lines.join(',')}\n  ]\n}\n`;
}

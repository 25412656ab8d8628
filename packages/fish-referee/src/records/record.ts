import type { Board, Color, Move, Position, Rules } from '@proj/fish-core';
import type { Fault } from '../participants/fault.js';

export const FORMAT = 1;

export interface Setup {
  /** Names, youngest first: those of red, white, brown and black. */
  readonly players: readonly string[];
  readonly board: Board;
  readonly rules?: Rules;
}

export type GameEvent =
  | { readonly kind: 'place'; readonly color: Color; readonly position: Position }
  | { readonly kind: 'move'; readonly color: Color; readonly move: Move }
  | { readonly kind: 'skip'; readonly color: Color }
  | ({ readonly kind: 'eliminate'; readonly color: Color } & Fault);

/** A game so far, as plain data in the shape of its file. */
export interface GameRecord extends Setup {
  readonly format: 1;
  readonly events: readonly GameEvent[];
}

/** The text of a record's file, with one event to a line. */
export function formatRecord({ format, players, rules, board, events }: GameRecord): string {
  const fields = Object.entries({ format, players, ...(rules && { rules }), board })
    .map(([key, value]) => `  "${key}": ${JSON.stringify(value)},\n`);
  const lines = events.map((event) => `\n    ${JSON.stringify(event)}`);
  return `{\n${fields.join('')}  "events": [${lines.join(',')}\n  ]\n}\n`;
}

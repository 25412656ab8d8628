import type { Board, Color, Move, Position, Rules, State } from '@proj/fish-core';
import { escapeControls } from '@proj/fish-core/problems';
import type { Fault } from '../participants/fault.js';

export const FORMAT = 1;
/** The format of a file with an `opening`, which a reader of format 1 would overlook. */
export const FORMAT_WITH_OPENING = 2;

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
  /** The version of the format. `formatRecord` writes 2 in the file if there is an `opening`. */
  readonly format: 1;
  /** All that has happened, oldest first. */
  readonly events: readonly GameEvent[];
}

/** Returns the text of a record's file: JSON, with one event to a line. */
export function formatRecord(record: GameRecord): string {
  const { players, rules, board, opening, events } = record;
  const format = opening ? FORMAT_WITH_OPENING : record.format;
  const json = (value: unknown): string => escapeControls(JSON.stringify(value));
  const fields = Object.entries({
    format,
    players,
    ...(rules === 'classic' && { rules }),
    board,
    ...(opening && { opening }),
  })
    .map(([key, value]) => `  "${key}": ${json(value)},\n`);
  const lines = events.map((event) => `\n    ${json(event)}`);
  return `{\n${fields.join('')}  "events": [${lines.join(',')}\n  ]\n}\n`;
}

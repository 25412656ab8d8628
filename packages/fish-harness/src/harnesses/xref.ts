import { attempt, raise, readShape } from '@proj/common/fish';
import { anyArray, anyObject, expected, pair, wholeNumber } from '@proj/common/schema';
import {
  type Board,
  COLORS,
  gameAfter,
  MAX_TILES,
  newGame,
  type Result,
  uniformBoard,
} from '@proj/fish-core';
import { type GameResult, type Participant, playGame } from '@proj/fish-referee';
import { zigZagPlacement } from '@proj/fish-strategy';
import * as v from 'valibot';
import type { AnswerOptions, Explained } from './explained.js';
import { bestMove, searchDepth } from './xstrategy.js';

/** The input of `xref`: a full board, and the players of one game on it. */
export interface XrefInput {
  /** How many rows the board has. */
  readonly row: number;
  /** How many columns the board has. */
  readonly column: number;
  /** The fish on every tile. */
  readonly fish: number;
  /** Two to four players, youngest first, each with the depth of its standard strategy. */
  readonly players: readonly (readonly [name: string, depth: number])[];
}

/**
 * Returns a JSON value as an `xref` input, or its problem, such as too small a board. It never
 * throws.
 */
export function parseXrefInput(value: unknown): Result<XrefInput> {
  return attempt(() => {
    const what = '{"row": n, "column": n, "fish": n, "players": [[name, depth], ...]}';
    const fields = readShape(anyObject(what), value);
    const count = wholeNumber('a whole number, 1 or more', 1);
    const row = readShape(count, fields.row, ['row']);
    const column = readShape(count, fields.column, ['column']);
    if (row * column > MAX_TILES) {
      raise('past-limit', `a board of ${row} by ${column} is past the limit of 10,000 tiles`);
    }
    const fish = readShape(wholeNumber('1 to 5 fish', 1, 5), fields.fish, ['fish']);
    const entries = readShape(anyArray('an array of players'), fields.players, ['players']);
    readShape(wholeNumber('2 to 4 players', 2, 4), entries.length, ['players']);
    const player = pair('a player [name, depth]', v.string(expected('a name')), searchDepth());
    const input = { row, column, fish, players: readShape(v.array(player), entries, ['players']) };
    // This refuses a board that is too small for the penguins.
    newGame(boardOf(input), entries.length);
    return input;
  });
}

/** The winners' names, in code-point order. */
export async function xrefAnswer(input: XrefInput, options: AnswerOptions): Promise<string[]> {
  return winnersOf(await play(input, options));
}

export async function xrefReason(
  input: XrefInput,
  options: AnswerOptions,
): Promise<Explained<string[]>> {
  const result = await play(input, options);
  const { ranking, record } = result;
  const scores = ranking.map(({ color, score }) =>
    `${record.players[COLORS.indexOf(color)] ?? ''} (${color}) ${score}`
  );
  const reason = `The game ends with these scores: ${scores.join(', ')}.`;
  return { answer: winnersOf(result), reason, state: gameAfter(record).state };
}

function boardOf({ row, column, fish }: XrefInput): Board {
  return uniformBoard({ rows: row, columns: column, fish });
}

/** A search that gives up ends the game, because an elimination would make the answer wrong. */
async function play(input: XrefInput, options: AnswerOptions): Promise<GameResult> {
  const failure = new AbortController();
  const { signal } = failure;
  const participants = input.players.map(([name, depth]): Participant => ({
    name,
    place: zigZagPlacement,
    move: (state) => {
      try {
        return bestMove([depth, state], options)?.move ?? false;
      } catch (error) {
        failure.abort(error);
        throw error;
      }
    },
  }));
  const result = await playGame(participants, { board: boardOf(input), reuseBoards: true, signal });
  signal.throwIfAborted();
  return result;
}

function winnersOf({ winners, record }: GameResult): string[] {
  const seats = winners.map((color) => COLORS.indexOf(color));
  return record.players.filter((_, seat) => seats.includes(seat)).sort(compareCodePoints);
}

/** The default sort goes by UTF-16 unit, which puts an emoji before U+FF21. */
function compareCodePoints(a: string, b: string): number {
  let index = 0;
  while (index < a.length && a.codePointAt(index) === b.codePointAt(index)) index++;
  return (a.codePointAt(index) ?? -1) - (b.codePointAt(index) ?? -1);
}

import { attempt, type Problem, raiseIfAny, type Result } from '@proj/common/fish';
import * as v from 'valibot';
import { type Board, requireWithinLimit, uniformBoard } from '../board.js';
import { Occupancy } from '../occupancy.js';
import { MAX_FISH, MAX_PLAYERS, MIN_PLAYERS } from '../limits.js';
import { whyNotMove } from '../move.js';
import type { Position } from '../position.js';
import { newGame, type State } from '../state.js';
import { readBoard, readDepth, readPosition, readState } from './read.js';
import { expected, list, pair, readShape, record, wholeNumber } from './shape.js';

/** The input of `xtree`: a state, and a legal move of its first player. */
export interface XtreeInput {
  /** The state before the move. */
  readonly state: State;
  /** Where the move starts. */
  readonly from: Position;
  /** Where the move ends. */
  readonly to: Position;
}

/** The input of `xstrategy`: how many turns to look ahead, and a state. */
export type XstrategyInput = readonly [depth: number, state: State];

/** The input of `xboard`: a board, and one of its tiles. */
export interface XboardInput {
  /** The tile to move from. */
  readonly position: Position;
  /** The board, which has no penguins. */
  readonly board: Board;
}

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

const xtree = record('{"state": State, "from": Position, "to": Position}');
const xstrategy = pair('[depth, State]');
const xboard = record('{"position": Position, "board": Board}');

/**
 * Returns a JSON value as an `xtree` input, or its problem, such as an illegal move. It never
 * throws.
 */
export function parseXtreeInput(value: unknown): Result<XtreeInput> {
  return attempt(() => {
    const input = readUncheckedMove(value);
    const illegal = whyNotMove(input.state, [input.from, input.to]);
    if (illegal) raiseIfAny(illegal, partToBlame(illegal));
    return input;
  });
}

/** The input of `xtree`, with a valid state and a move that may be illegal. */
export function readUncheckedMove(value: unknown): XtreeInput {
  const fields = readShape(xtree, value, []);
  return {
    state: readState(fields.state, ['state']),
    from: readPosition(fields.from, ['from']),
    to: readPosition(fields.to, ['to']),
  };
}

/** Returns a JSON value as an `xstrategy` input, or its problem. It never throws. */
export function parseXstrategyInput(value: unknown): Result<XstrategyInput> {
  return attempt(() => {
    const [depth, state] = readShape(xstrategy, value, []);
    return [readDepth(depth, [0]), readState(state, [1])];
  });
}

/**
 * Returns a JSON value as an `xboard` input, or its problem, such as a hole at `position`. It never
 * throws.
 */
export function parseXboardInput(value: unknown): Result<XboardInput> {
  return attempt(() => {
    const fields = readShape(xboard, value, []);
    const position = readPosition(fields.position, ['position']);
    const board = readBoard(fields.board, ['board']);
    raiseIfAny(new Occupancy({ players: [], board }).whyNotFree(position), ['position']);
    return { position, board };
  });
}

/**
 * Returns a JSON value as an `xref` input, or its problem, such as too small a board. It never
 * throws.
 */
export function parseXrefInput(value: unknown): Result<XrefInput> {
  return attempt(() => {
    const fields = readShape(
      record('{"row": n, "column": n, "fish": n, "players": [[name, depth], ...]}'),
      value,
      [],
    );
    const count = wholeNumber('a whole number, 1 or more', 1, Infinity);
    const row = readShape(count, fields.row, ['row']);
    const column = readShape(count, fields.column, ['column']);
    requireWithinLimit({ rows: row, columns: column });
    const fish = readShape(wholeNumber(`1 to ${MAX_FISH} fish`, 1, MAX_FISH), fields.fish, [
      'fish',
    ]);
    const input = { row, column, fish, players: readXrefPlayers(fields.players) };
    // This refuses a board that is too small for the penguins.
    xrefStart(input);
    return input;
  });
}

function readXrefPlayers(value: unknown): XrefInput['players'] {
  const entries = readShape(list('an array of players'), value, ['players']);
  const seats = wholeNumber(`${MIN_PLAYERS} to ${MAX_PLAYERS} players`, MIN_PLAYERS, MAX_PLAYERS);
  readShape(seats, entries.length, ['players']);
  return Array.from(entries, (entry, seat) => {
    const [name, depth] = readShape(pair('a player [name, depth]'), entry, ['players', seat]);
    return [
      readShape(v.string(expected('a name')), name, ['players', seat, 0]),
      readDepth(depth, ['players', seat, 1]),
    ];
  });
}

/** The game that an `xref` input sets up, before any penguin is placed. */
export function xrefStart({ row, column, fish, players }: XrefInput): State {
  return newGame(uniformBoard({ rows: row, columns: column, fish }), players.length);
}

function partToBlame({ code }: Problem): string[] {
  if (code === 'no-such-player') return ['state', 'players'];
  return code === 'not-your-penguin' ? ['from'] : ['to'];
}

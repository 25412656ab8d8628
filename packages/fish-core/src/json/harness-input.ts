import type { Board } from '../board.js';
import { Ice } from '../ice.js';
import { whyNotMove } from '../move.js';
import type { Position } from '../position.js';
import { attempt, type Problem, raiseIfAny, type Result } from '../problem.js';
import type { State } from '../state.js';
import { readBoard, readDepth, readPosition, readState } from './read.js';
import { pair, readShape, record } from './shape.js';

/** A state and a legal move of its first player. */
export interface XtreeInput {
  readonly state: State;
  readonly from: Position;
  readonly to: Position;
}

export type XstrategyInput = readonly [depth: number, state: State];

/** A board and one of its tiles. */
export interface XboardInput {
  readonly position: Position;
  readonly board: Board;
}

const xtree = record('{"state": State, "from": Position, "to": Position}');
const xstrategy = pair('[depth, State]');
const xboard = record('{"position": Position, "board": Board}');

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

export function parseXstrategyInput(value: unknown): Result<XstrategyInput> {
  return attempt(() => {
    const [depth, state] = readShape(xstrategy, value, []);
    return [readDepth(depth, [0]), readState(state, [1])];
  });
}

export function parseXboardInput(value: unknown): Result<XboardInput> {
  return attempt(() => {
    const fields = readShape(xboard, value, []);
    const position = readPosition(fields.position, ['position']);
    const board = readBoard(fields.board, ['board']);
    raiseIfAny(new Ice({ players: [], board }).whyNotFree(position), ['position']);
    return { position, board };
  });
}

function partToBlame({ code }: Problem): string[] {
  if (code === 'no-such-player') return ['state', 'players'];
  return code === 'not-your-penguin' ? ['from'] : ['to'];
}

import { counted } from '@proj/common';
import { attempt, raiseIfAny, readShape, unwrap } from '@proj/common/fish';
import { anyObject } from '@proj/common/schema';
import {
  type Board,
  formatPosition,
  parseBoard,
  parsePosition,
  type Position,
  reachableFrom,
  type Result,
  whyNotPlace,
} from '@proj/fish-core';
import type { Explained } from './explained.js';

/** The input of `xboard`: a board, and one of its tiles. */
export interface XboardInput {
  /** The tile to move from. */
  readonly position: Position;
  /** The board, which has no penguins. */
  readonly board: Board;
}

/**
 * Returns a JSON value as an `xboard` input, or its problem, such as a hole at `position`. It never
 * throws.
 */
export function parseXboardInput(value: unknown): Result<XboardInput> {
  return attempt(() => {
    const fields = readShape(anyObject('{"position": Position, "board": Board}'), value);
    const position = unwrap(parsePosition(fields.position), ['position']);
    const board = unwrap(parseBoard(fields.board), ['board']);
    const lonePlayer = { color: 'red', score: 0, places: [] } as const;
    raiseIfAny(whyNotPlace({ players: [lonePlayer], board }, position), ['position']);
    return { position, board };
  });
}

/**
 * Returns the answer of `xboard`: how many tiles one move can reach from the position. Throws a
 * `FishError` if there is no tile there.
 */
export function xboardAnswer(input: XboardInput): number {
  return xboardReason(input).answer;
}

export function xboardReason({ board, position }: XboardInput): Explained<number> {
  const tiles = reachableFrom({ players: [], board }, position);
  const count = counted(tiles.length, 'tile');
  const reason = `One move from ${formatPosition(position)} can reach ${count}.`;
  return { answer: tiles.length, reason, tiles };
}

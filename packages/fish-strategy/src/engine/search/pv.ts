import { MoveList } from '../position/move-list.js';
import { NO_MOVE, type PackedMove } from '../position/move.js';
import { generateMoves } from '../position/movegen.js';
import type { EnginePosition } from '../position/position.js';

/**
 * The principal variation that starts with `first`. It goes on for as long as `next` returns one of
 * the legal moves, and leaves the position as it was. A skipped turn is `NO_MOVE`. A line of
 * placements ends with the last placement.
 */
export function extractPv(
  position: EnginePosition,
  first: PackedMove,
  next: (legal: PackedMove[]) => PackedMove,
): PackedMove[] {
  const isPlacing = position.placementsLeft > 0;
  const line = [first];
  position.makeMove(first);
  for (let skips = 0; skips < position.playerCount && isPlacing === position.placementsLeft > 0;) {
    const list = new MoveList();
    generateMoves(position, list);
    if (list.count === 0) {
      position.passTurn();
      skips++;
      continue;
    }
    const legal = list.toArray();
    const move = next(legal);
    if (!legal.includes(move)) break;
    for (; skips > 0; skips--) line.push(NO_MOVE);
    line.push(move);
    position.makeMove(move);
  }
  for (const move of line.toReversed()) if (move !== NO_MOVE) position.unmakeMove(move);
  return line;
}

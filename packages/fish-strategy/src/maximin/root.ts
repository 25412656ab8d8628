import type { BoardSize, Move, State } from '@proj/fish-core';
import { ExactSearch } from './search/exact-search.js';
import { DIRECTION_COUNT, NONE, positionOf, type Tile } from './position/grid.js';
import { destinationOf, type PackedMove, packMove } from './position/move.js';
import { DEEP_SEARCH_TURNS } from './search/movepick.js';
import { MaximinPosition } from './position/position.js';
import type { StopPoller } from './stop-poller.js';
import { UpperBoundSearch } from './bounds/upper-bound.js';

export interface BestMove {
  readonly move: Move;
  readonly gain: number;
}

interface Best {
  readonly from: Tile;
  readonly move: PackedMove;
  readonly gain: number;
}

interface Root {
  readonly position: MaximinPosition;
  readonly upperBound: UpperBoundSearch;
  readonly search: ExactSearch;
  readonly depth: number;
  /** The tiles of the mover's penguins, in tie-break order. */
  readonly origins: readonly Tile[];
}

/** The maximin move, unless the first player has none. */
export function searchRoot(
  state: State,
  size: BoardSize,
  depth: number,
  poller: StopPoller,
): BestMove | undefined {
  poller.countNodes(1);
  const position = new MaximinPosition(state, size);
  const origins = position.penguins.slice(0, position.firstPenguin[1]).sort((a, b) => a - b);
  if (origins.every((tile) => position.exits[tile] === 0)) return undefined;

  position.discountUnreachable();
  const upperBound = new UpperBoundSearch(position, poller);
  const search = new ExactSearch(position, upperBound, poller, depth);
  const root = { position, upperBound, search, depth, origins };
  const { from, move, gain } = isShortOfRoom(root) ? countUp(root) : countDown(root);

  return { move: [positionOf(from, size), positionOf(destinationOf(move), size)], gain };
}

/** Whether the mover is likely to run out of moves before it runs out of turns. */
function isShortOfRoom({ position, depth }: Root): boolean {
  return depth >= DEEP_SEARCH_TURNS || position.freeTiles < (depth - 1) * position.seats;
}

/**
 * Runs null-window searches of the moves in tie-break order, for the most that could be gained and
 * then for each lower total that the tiles can add up to. The first win has the best gain, and is
 * the move that the tie-break prefers.
 */
function countDown({ position, upperBound, search, depth, origins }: Root): Best {
  const moves: (PackedMove[] | undefined)[] = [];
  // Any move gains a fish, so the loop ends.
  for (let gain = position.histogram.maxGain(depth);; gain--) {
    if (!position.histogram.canSum(depth, gain)) continue;
    if (!upperBound.mightGain(depth, gain, NONE)) continue;
    for (let index = 0; index < origins.length; index++) {
      const from = origins[index];
      if (position.fish[from] + position.histogram.maxGain(depth - 1) < gain) continue;
      for (const move of moves[index] ??= movesFrom(position, from)) {
        if (search.winsBy(move, depth, gain)) return { from, move, gain };
      }
    }
  }
}

/**
 * When room is short the upper bound is far too high, so this tests each move for one fish more
 * than the best so far.
 */
function countUp({ position, search, depth, origins }: Root): Best {
  let best: Best = { from: NONE, move: NONE, gain: 0 };
  for (const from of origins) {
    for (const move of movesFrom(position, from)) {
      while (search.winsBy(move, depth, best.gain + 1)) best = { from, move, gain: best.gain + 1 };
    }
  }
  return best;
}

/** A penguin's moves, by destination. There are few, so inserting beats sorting. */
function movesFrom({ neighbours, isFree }: MaximinPosition, from: Tile): PackedMove[] {
  const moves: PackedMove[] = [];
  for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
    let to = neighbours[from * DIRECTION_COUNT + direction];
    for (; isFree[to] !== 0; to = neighbours[to * DIRECTION_COUNT + direction]) {
      const move = packMove(to, direction);
      let at = moves.length;
      for (; at > 0 && moves[at - 1] > move; at--) moves[at] = moves[at - 1];
      moves[at] = move;
    }
  }
  return moves;
}

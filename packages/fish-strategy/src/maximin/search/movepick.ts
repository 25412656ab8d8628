import { DIRECTION_COUNT, NONE, type Tile } from '../position/grid.js';
import { destinationOf, directionOf, type PackedMove, packMove } from '../position/move.js';
import { type MaximinPosition, MOVER } from '../position/position.js';
import type { StopPoller } from '../stop-poller.js';
import type { UpperBoundSearch } from '../bounds/upper-bound.js';

// A listed move has its score in the bits above it, so the greatest number is the best move.
const MOVE_BITS = 17;
const MOVE_MASK = (1 << MOVE_BITS) - 1;

// What a move scores. The weights were fitted to node counts.
const PER_FISH_LEFT = 6;
const PER_FISH_REACHED = 32;
/** For a final move, which does best to leave the rich tiles to the other penguins. */
const PER_FISH_WASTED = -4;
/** A penguin with few exits should move while it can, and to a tile with many. */
const PER_EXIT_LEFT = -12;
const PER_EXIT_REACHED = 10;
/** Short moves are harder to block. */
const PER_TILE_CROSSED = -4;
const MAX_TILES_CROSSED = 7;

/** From this many turns on, a plan is limited more by room than by fish. */
export const DEEP_SEARCH_TURNS = 12;

/** The moves of the mover on one turn. */
class MoveList {
  readonly moves: number[] = [];
  count = 0;
  /** The last move to have won on this turn. */
  killer: PackedMove = NONE;
  isGenerated = false;
  /** The killer, if it was handed out before the list was generated. */
  tried: PackedMove = NONE;
}

/**
 * Move ordering for the mover: the killer move first, and then the other moves that might gain
 * enough, best score first.
 */
export class MovePicker {
  private readonly position: MaximinPosition;
  private readonly upperBound: UpperBoundSearch;
  private readonly poller: StopPoller;
  /** By turns left. */
  private readonly lists: MoveList[] = [];
  /** The history heuristic: when a move to each tile last won, counted in wins. */
  private readonly lastWins: number[];
  private wins = 0;

  constructor(
    position: MaximinPosition,
    upperBound: UpperBoundSearch,
    poller: StopPoller,
    depth: number,
  ) {
    this.position = position;
    this.upperBound = upperBound;
    this.poller = poller;
    while (this.lists.length < depth) this.lists.push(new MoveList());
    this.lastWins = new Array<number>(depth * position.tiles).fill(0);
  }

  /** Starts on the present position, and returns the first move to try, if there is one. */
  first(turns: number, need: number): PackedMove {
    const list = this.lists[turns];
    list.isGenerated = false;
    list.tried = this.isLegal(list.killer) ? list.killer : NONE;
    return list.tried === NONE ? this.next(turns, need) : list.tried;
  }

  /** As `first`, but goes by the scores alone. */
  best(turns: number, need: number): PackedMove {
    const list = this.lists[turns];
    list.isGenerated = false;
    list.tried = NONE;
    return this.next(turns, need);
  }

  /** Takes the best move off the list. Most lists are left early, so they are never sorted. */
  next(turns: number, need: number): PackedMove {
    const list = this.lists[turns];
    if (!list.isGenerated) this.generate(list, turns, need);
    if (list.count === 0) return NONE;
    const { moves } = list;
    const last = --list.count;
    this.poller.countNodes(1 + (last >> 5));
    let best = last;
    for (let index = 0; index < last; index++) if (moves[index] > moves[best]) best = index;
    const move = moves[best] & MOVE_MASK;
    moves[best] = moves[last];
    return move;
  }

  recordWin(turns: number, move: PackedMove): void {
    this.lists[turns].killer = move;
    this.wins = (this.wins + 1) | 0;
    this.lastWins[turns * this.position.tiles + destinationOf(move)] = this.wins;
  }

  private isLegal(move: PackedMove): boolean {
    const to = destinationOf(move);
    return move !== NONE && this.position.isFree[to] !== 0
      && this.position.penguinBehind(MOVER, to, directionOf(move)) !== NONE;
  }

  private generate(list: MoveList, turns: number, need: number): void {
    const { penguins, firstPenguin, exits } = this.position;
    list.count = 0;
    list.isGenerated = true;
    for (let penguin = 0; penguin < firstPenguin[1]; penguin++) {
      if (exits[penguins[penguin]] > 0) this.addMoves(list, penguin, turns, need);
    }
    this.poller.countNodes(1 + (list.count >> 3));
  }

  private addMoves(list: MoveList, penguin: number, turns: number, need: number): void {
    const { neighbours, isFree, fish, extraFish, exits, histogram, penguins } = this.position;
    const from = penguins[penguin];
    const rest = need - fish[from];

    // A move to a tile with fewer than `leastFish` must be that penguin's final move: the tile is
    // too poor to collect. Such a move can win only if the other penguins might gain the rest.
    histogram.remove(fish[from]);
    const leastFish = rest - histogram.maxGain(turns - 2);
    histogram.restore(fish[from]);
    const mayStop = leastFish <= 1 || this.upperBound.mightGain(turns - 1, rest, penguin);

    const fromScore = PER_FISH_LEFT * fish[from] + PER_EXIT_LEFT * exits[from];
    for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
      let to = neighbours[from * DIRECTION_COUNT + direction];
      let crossed = 0;
      for (; isFree[to] !== 0; crossed++, to = neighbours[to * DIRECTION_COUNT + direction]) {
        const isFinal = fish[to] < leastFish;
        const move = packMove(to, direction);
        if ((isFinal && !mayStop) || move === list.tried) continue;
        const score = fromScore
          + PER_TILE_CROSSED * Math.min(crossed, MAX_TILES_CROSSED)
          + (isFinal ? PER_FISH_WASTED * extraFish[to] : this.destinationScore(turns, to));
        list.moves[list.count++] = (score << MOVE_BITS) | move;
      }
    }
  }

  private destinationScore(turns: number, to: Tile): number {
    const { extraFish, exits } = this.position;
    const fishScore = PER_FISH_REACHED * extraFish[to];
    if (turns < DEEP_SEARCH_TURNS) {
      return fishScore + PER_EXIT_REACHED * exits[to] + this.recencyBonus(turns, to);
    }
    // Warnsdorff's rule: a path lasts longest if it takes the tiles with the fewest exits first.
    return fishScore + (exits[to] === 0 ? 0 : PER_EXIT_REACHED * (DIRECTION_COUNT + 1 - exits[to]));
  }

  /** From 18 for the tile that won last, falling by one each time the wait doubles, to 0. */
  private recencyBonus(turns: number, to: Tile): number {
    const lastWin = this.lastWins[turns * this.position.tiles + to];
    return lastWin === 0 ? 0 : Math.max(0, Math.clz32(this.wins - lastWin) - 14);
  }
}

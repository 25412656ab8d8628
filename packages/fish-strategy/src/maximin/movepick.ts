import { DIRECTION_COUNT, NONE, type Tile } from './grid.js';
import { destinationOf, directionOf, type PackedMove, packMove } from './move.js';
import { type MaximinPosition, MOVER } from './position.js';
import type { UpperBoundSearch } from './upper-bound.js';

// A listed move has its score in the bits above it, so the greatest number is the best move.
const MOVE_BITS = 17;
const MOVE_MASK = (1 << MOVE_BITS) - 1;

/** Forward pruning: a selective list has this many final moves a penguin, and moves in all. */
const SELECTIVE_FINAL_MOVES = 2;
const SELECTIVE_MOVES = 5;

/** From this many turns on, a plan is limited more by room than by fish. */
export const DEEP_SEARCH_TURNS = 12;

/**
 * Move ordering for the mover: the killer move first, and then the other moves that might gain
 * enough, best score first.
 */
export class MovePicker {
  private readonly position: MaximinPosition;
  private readonly upperBound: UpperBoundSearch;
  /** By turns left: the killer move, which is the last to have won, and the moves still to try. */
  private readonly killers: PackedMove[];
  private readonly lists: PackedMove[][] = [];
  private readonly counts: number[];
  private readonly picksLeft: number[];
  /** The history heuristic: when a move to each tile last won, counted in wins. */
  private readonly lastWins: number[];
  private wins = 0;

  constructor(position: MaximinPosition, upperBound: UpperBoundSearch, depth: number) {
    this.position = position;
    this.upperBound = upperBound;
    this.killers = new Array<PackedMove>(depth).fill(NONE);
    this.counts = new Array<number>(depth).fill(0);
    this.picksLeft = new Array<number>(depth).fill(0);
    while (this.lists.length < depth) this.lists.push([]);
    this.lastWins = new Array<number>(depth * position.tiles).fill(0);
  }

  /** The killer move for this many turns left, if it is legal now. */
  killer(turns: number): PackedMove {
    const move = this.killers[turns];
    if (move === NONE) return NONE;
    const to = destinationOf(move);
    const isLegal = this.position.isFree[to] !== 0
      && this.position.penguinBehind(MOVER, to, directionOf(move)) !== NONE;
    return isLegal ? move : NONE;
  }

  /** Lists the moves other than `tried`: all that might win or, if selective, only the best few. */
  generate(turns: number, need: number, tried: PackedMove, isSelective: boolean): void {
    this.counts[turns] = 0;
    for (let penguin = 0; penguin < this.position.firstPenguin[1]; penguin++) {
      this.generateForPenguin(penguin, turns, need, tried, isSelective);
    }
    this.picksLeft[turns] = isSelective ? SELECTIVE_MOVES : this.counts[turns];
  }

  /** Takes the best move off the list. Most lists are left early, so they are never sorted. */
  pickNext(turns: number): PackedMove {
    const list = this.lists[turns];
    const last = --this.counts[turns];
    if (last < 0 || this.picksLeft[turns]-- === 0) return NONE;
    let best = last;
    for (let index = 0; index < last; index++) if (list[index] > list[best]) best = index;
    const move = list[best] & MOVE_MASK;
    list[best] = list[last];
    return move;
  }

  recordWin(turns: number, move: PackedMove): void {
    this.killers[turns] = move;
    this.wins = (this.wins + 1) | 0;
    this.lastWins[turns * this.position.tiles + destinationOf(move)] = this.wins;
  }

  private generateForPenguin(
    penguin: number,
    turns: number,
    need: number,
    tried: PackedMove,
    isSelective: boolean,
  ): void {
    const { neighbours, isFree, fish, histogram, penguins } = this.position;
    const from = penguins[penguin];
    const rest = need - fish[from];

    // A move to a tile with fewer than `leastFish` must be that penguin's final move: the tile is
    // too poor to collect. Such a move can win only if the other penguins might gain the rest.
    histogram.remove(fish[from]);
    const leastFish = rest - histogram.maxGain(turns - 2);
    histogram.restore(fish[from]);
    const mayStop = leastFish <= 1 || this.upperBound.mightGain(turns - 1, rest, penguin);
    let finalMovesLeft = !mayStop ? 0 : isSelective ? SELECTIVE_FINAL_MOVES : this.position.tiles;

    const isDeep = turns >= DEEP_SEARCH_TURNS;
    const list = this.lists[turns];
    for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
      let to = neighbours[from * DIRECTION_COUNT + direction];
      let crossed = 0;
      for (; isFree[to] !== 0; crossed++, to = neighbours[to * DIRECTION_COUNT + direction]) {
        const isFinal = fish[to] < leastFish;
        if (isFinal && ((isSelective && crossed > 0) || finalMovesLeft-- <= 0)) continue;
        const move = packMove(to, direction);
        if (move === tried) continue;
        // Prefer rich tiles, but poor ones for a final move. Short moves are harder to block.
        const score = (isFinal ? 4 * (5 - fish[to]) : 4 + 16 * fish[to])
          + 6 * fish[from]
          + Math.max(0, 7 - crossed)
          + 4 * (isDeep ? this.warnsdorffBonus(to) : this.recencyBonus(turns, to));
        list[this.counts[turns]++] = (score << MOVE_BITS) | move;
      }
    }
  }

  /** Warnsdorff's rule: a path lasts longest if it takes the tiles with the fewest exits first. */
  private warnsdorffBonus(to: Tile): number {
    const { neighbours, isFree } = this.position;
    let exits = 0;
    for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
      exits += isFree[neighbours[to * DIRECTION_COUNT + direction]];
    }
    return exits === 0 ? 0 : 2 * (DIRECTION_COUNT + 1 - exits);
  }

  /** From 18 for the tile that won last, falling by one each time the wait doubles, to 0. */
  private recencyBonus(turns: number, to: Tile): number {
    const lastWin = this.lastWins[turns * this.position.tiles + to];
    return lastWin === 0 ? 0 : Math.max(0, Math.clz32(this.wins - lastWin) - 14);
  }
}

import { add, type Bitset, clear } from '../position/bitset.js';
import { DIRECTION_COUNT, NONE, type Tile } from '../position/grid.js';
import type { MaximinPosition } from '../position/position.js';
import type { StopPoller } from '../stop-poller.js';

/**
 * Ruling out a long plan can cost more than it saves, so past this many nodes it counts as
 * possible.
 */
const NODE_LIMIT = 200;

/**
 * An upper bound on the gain, from a relaxation in the mover's favour: the opponents stand still.
 *
 * Each penguin makes all its moves before the next one starts, which avoids trying every order of
 * the same moves. To stay a bound for every order, a penguin may cross the tiles that the others
 * used, and its last move, whose destination is never collected, uses up no tile.
 */
export class UpperBoundSearch {
  /** The tiles that the last plan to be found lands on and collects. */
  readonly planTiles: Bitset;
  private readonly position: MaximinPosition;
  private readonly poller: StopPoller;
  private readonly penguinCount: number;
  /** One more than the penguin that has landed on each tile in the plan so far, or 0. */
  private readonly landedBy: Int16Array;
  private idlePenguin = NONE;
  private nodesLeft = 0;

  constructor(position: MaximinPosition, poller: StopPoller) {
    this.position = position;
    this.poller = poller;
    this.penguinCount = position.firstPenguin[1];
    this.planTiles = new Int32Array(position.words);
    this.landedBy = new Int16Array(position.tiles);
  }

  /** False only if no play gains `need` fish in `turns` turns without moving `idlePenguin`. */
  mightGain(turns: number, need: number, idlePenguin: number): boolean {
    clear(this.planTiles);
    this.idlePenguin = idlePenguin;
    this.nodesLeft = NODE_LIMIT;
    // Every move uses up a free tile.
    const moves = Math.min(turns, this.position.freeTiles);
    const isPossible = moves > 0 && this.searchFromPenguin(0, moves, need);
    this.poller.countNodes(1 + ((NODE_LIMIT - this.nodesLeft + this.penguinCount) >> 2));
    return isPossible;
  }

  /** Looks for a plan that moves only `first` and the penguins after it. */
  private searchFromPenguin(first: number, turns: number, need: number): boolean {
    const { histogram, fish, penguins } = this.position;
    let isFound = false;
    let penguin = first;
    for (; !isFound && penguin < this.penguinCount; penguin++) {
      const tile = penguins[penguin];
      histogram.remove(fish[tile]);
      isFound = penguin !== this.idlePenguin
        && fish[tile] + histogram.maxGain(turns - 1) >= need
        && this.searchMoves(penguin, tile, turns - 1, need - fish[tile]);
    }
    while (penguin > first) histogram.restore(fish[penguins[--penguin]]);
    return isFound;
  }

  /** The penguin must move off `from`; `turns` and `need` are what is left after that move. */
  private searchMoves(penguin: number, from: Tile, turns: number, need: number): boolean {
    const { position, landedBy } = this;
    if (need <= 0) return position.exits[from] > 0;
    if (turns === 0) return false;
    if (--this.nodesLeft < 0) return true;

    const { neighbours, isFree, fish, histogram } = position;
    const mark = penguin + 1;
    const leastFish = need - histogram.maxGain(turns - 1);
    let canMove = false;
    for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
      let to = neighbours[from * DIRECTION_COUNT + direction];
      for (
        ;
        isFree[to] !== 0 && landedBy[to] !== mark;
        to = neighbours[to * DIRECTION_COUNT + direction]
      ) {
        canMove = true;
        if (fish[to] < leastFish || landedBy[to] !== 0) continue;
        landedBy[to] = mark;
        histogram.remove(fish[to]);
        const isFound = this.searchMoves(penguin, to, turns - 1, need - fish[to]);
        histogram.restore(fish[to]);
        landedBy[to] = 0;
        if (isFound) {
          add(this.planTiles, to);
          return true;
        }
      }
    }
    return canMove && this.searchFromPenguin(penguin + 1, turns, need);
  }
}

import { add, type Bits, clear } from './bitset.js';
import { NONE, SIDES, type Tile } from './grid.js';
import type { Ice } from './position.js';
import type { Watchdog } from './stop-poller.js';

/** Ruling out a long plan can cost more than it saves, so after this many steps the answer is yes. */
const PATIENCE = 200;

/**
 * The upper bound: what the mover could gain if the opponents stood still.
 *
 * Each penguin makes all its moves before the next one starts, which spares trying every order of
 * the same moves. To stay a bound for every order, a penguin may cross the others' trails, and
 * its last move, whose destination is never collected, uses up no tile.
 */
export class Solo {
  /** The tiles that the plan last found lands on and collects. */
  readonly targets: Bits;
  private readonly ice: Ice;
  private readonly watchdog: Watchdog;
  private readonly penguinCount: number;
  /** One more than the penguin that has landed on each tile in the plan so far, or 0. */
  private readonly trail: Int16Array;
  private idlePenguin = NONE;
  private patience = 0;

  constructor(ice: Ice, watchdog: Watchdog) {
    this.ice = ice;
    this.watchdog = watchdog;
    this.penguinCount = ice.firstPenguin[1];
    this.targets = new Int32Array(ice.words);
    this.trail = new Int16Array(ice.tiles);
  }

  /** False only if no play gains `need` fish in `turns` turns without moving `idlePenguin`. */
  mightGain(turns: number, need: number, idlePenguin: number): boolean {
    clear(this.targets);
    this.idlePenguin = idlePenguin;
    this.patience = PATIENCE;
    // Every move uses up a free tile.
    const moves = Math.min(turns, this.ice.freeTiles);
    const isPossible = moves > 0 && this.startFrom(0, moves, need);
    this.watchdog.spend(PATIENCE - this.patience);
    return isPossible;
  }

  /** Looks for a plan that moves only `first` and the penguins after it. */
  private startFrom(first: number, turns: number, need: number): boolean {
    const { stock, fish, penguins } = this.ice;
    let isFound = false;
    let penguin = first;
    for (; !isFound && penguin < this.penguinCount; penguin++) {
      const tile = penguins[penguin];
      stock.take(fish[tile]);
      isFound = penguin !== this.idlePenguin
        && fish[tile] + stock.ceiling(turns - 1) >= need
        && this.leave(penguin, tile, turns - 1, need - fish[tile]);
    }
    while (penguin > first) stock.putBack(fish[penguins[--penguin]]);
    return isFound;
  }

  /** The penguin must move off `from`; `turns` and `need` are what is left after that move. */
  private leave(penguin: number, from: Tile, turns: number, need: number): boolean {
    const { ice, trail } = this;
    if (need <= 0) return ice.exit(from) !== NONE;
    if (turns === 0) return false;
    if (--this.patience < 0) return true;

    const { next, isFree, fish, stock } = ice;
    const mark = penguin + 1;
    const leastFish = need - stock.ceiling(turns - 1);
    let canMove = false;
    for (let direction = 0; direction < SIDES; direction++) {
      let to = next[from * SIDES + direction];
      for (; isFree[to] !== 0 && trail[to] !== mark; to = next[to * SIDES + direction]) {
        canMove = true;
        if (fish[to] < leastFish || trail[to] !== 0) continue;
        trail[to] = mark;
        stock.take(fish[to]);
        const isFound = this.leave(penguin, to, turns - 1, need - fish[to]);
        stock.putBack(fish[to]);
        trail[to] = 0;
        if (isFound) {
          add(this.targets, to);
          return true;
        }
      }
    }
    return canMove && this.startFrom(penguin + 1, turns, need);
  }
}

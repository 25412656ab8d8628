import { NONE, SIDES, type Tile } from './grid.js';
import { type Ice, MOVER } from './position.js';
import type { Solo } from './upper-bound.js';

/** A move of the mover, packed as its destination and its direction. */
export type Step = number;

export function packStep(to: Tile, direction: number): Step {
  return (to << 3) | direction;
}

export function destinationOf(step: Step): Tile {
  return step >> 3;
}

export function directionOf(step: Step): number {
  return step & 7;
}

// A listed step carries its promise in the bits above it, so that the greatest is the best.
const STEP_BITS = 17;
const STEP_MASK = (1 << STEP_BITS) - 1;

/** When asked for a selection: this many parting moves a penguin, and this many moves in all. */
const SELECTED_PARTING_MOVES = 2;
const SELECTED_MOVES = 5;

/** From this many turns on, a plan is limited more by room than by fish. */
export const LONG_PLAN = 12;

/** Hands out the mover's moves that might gain enough, the most promising first. */
export class Candidates {
  private readonly ice: Ice;
  private readonly solo: Solo;
  /** For each number of turns left: the move that last won, and the moves still to try. */
  private readonly killers: Step[];
  private readonly lists: Step[][] = [];
  private readonly listed: number[];
  private readonly allowance: number[];
  /** When a move to each tile last won, counted in wins. */
  private readonly lastWins: number[];
  private wins = 0;

  constructor(ice: Ice, solo: Solo, depth: number) {
    this.ice = ice;
    this.solo = solo;
    this.killers = new Array<Step>(depth).fill(NONE);
    this.listed = new Array<number>(depth).fill(0);
    this.allowance = new Array<number>(depth).fill(0);
    while (this.lists.length < depth) this.lists.push([]);
    this.lastWins = new Array<number>(depth * ice.tiles).fill(0);
  }

  /** The move that last won with this many turns left, if it is legal now. */
  killer(turns: number): Step {
    const step = this.killers[turns];
    if (step === NONE) return NONE;
    const to = destinationOf(step);
    const isLegal = this.ice.isFree[to] !== 0
      && this.ice.penguinBehind(MOVER, to, directionOf(step)) !== NONE;
    return isLegal ? step : NONE;
  }

  /** Lists the moves other than `tried`: all that might do, or only a selection of the best. */
  list(turns: number, need: number, tried: Step, isSelection: boolean): void {
    this.listed[turns] = 0;
    for (let penguin = 0; penguin < this.ice.firstPenguin[1]; penguin++) {
      this.listPenguin(penguin, turns, need, tried, isSelection);
    }
    this.allowance[turns] = isSelection ? SELECTED_MOVES : this.listed[turns];
  }

  /** Takes the best move off the list. Most lists are left early, so they are never sorted. */
  next(turns: number): Step {
    const list = this.lists[turns];
    const last = --this.listed[turns];
    if (last < 0 || this.allowance[turns]-- === 0) return NONE;
    let best = last;
    for (let index = 0; index < last; index++) if (list[index] > list[best]) best = index;
    const step = list[best] & STEP_MASK;
    list[best] = list[last];
    return step;
  }

  noteWin(turns: number, step: Step): void {
    this.killers[turns] = step;
    this.wins = (this.wins + 1) | 0;
    this.lastWins[turns * this.ice.tiles + destinationOf(step)] = this.wins;
  }

  private listPenguin(
    penguin: number,
    turns: number,
    need: number,
    tried: Step,
    isSelection: boolean,
  ): void {
    const { next, isFree, fish, stock, penguins } = this.ice;
    const from = penguins[penguin];
    const rest = need - fish[from];

    // A move to a poorer tile than this is a parting move: the penguin cannot afford to move
    // again, so it is worth trying only if the other penguins might gain the rest.
    stock.take(fish[from]);
    const leastFish = rest - stock.ceiling(turns - 2);
    stock.putBack(fish[from]);
    const mayPart = leastFish <= 1 || this.solo.mightGain(turns - 1, rest, penguin);
    let partingMoves = !mayPart ? 0 : isSelection ? SELECTED_PARTING_MOVES : this.ice.tiles;

    const list = this.lists[turns];
    for (let direction = 0; direction < SIDES; direction++) {
      let to = next[from * SIDES + direction];
      for (let crossed = 0; isFree[to] !== 0; crossed++, to = next[to * SIDES + direction]) {
        const isParting = fish[to] < leastFish;
        if (isParting && ((isSelection && crossed > 0) || partingMoves-- <= 0)) continue;
        const step = packStep(to, direction);
        if (step === tried) continue;
        // Collect rich tiles, and part on poor ones. Short moves give the opponents less to block.
        const promise = (isParting ? 4 * (5 - fish[to]) : 4 + 16 * fish[to])
          + 6 * fish[from]
          + Math.max(0, 7 - crossed)
          + 4 * (turns < LONG_PLAN ? this.recency(turns, to) : this.snugness(to));
        list[this.listed[turns]++] = (promise << STEP_BITS) | step;
      }
    }
  }

  /** Long walks last longest if they use up the tiles with the fewest ways out first. */
  private snugness(to: Tile): number {
    const { next, isFree } = this.ice;
    let exits = 0;
    for (let direction = 0; direction < SIDES; direction++) {
      exits += isFree[next[to * SIDES + direction]];
    }
    return exits === 0 ? 0 : 2 * (SIDES + 1 - exits);
  }

  /** From 18 for the tile that won last, falling by one each time the wait doubles, to 0. */
  private recency(turns: number, to: Tile): number {
    const lastWin = this.lastWins[turns * this.ice.tiles + to];
    return lastWin === 0 ? 0 : Math.max(0, Math.clz32(this.wins - lastWin) - 14);
  }
}

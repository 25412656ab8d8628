import { type Bitset, has, lowestBit } from '../position/bitset.js';
import { DIRECTION_COUNT, NONE, type Tile } from '../position/grid.js';
import type { MaximinPosition } from '../position/position.js';
import type { UpperBoundSearch } from '../bounds/upper-bound.js';

// What taking a tile scores. The weights were fitted to node counts.
const KILLER = 10;
const PER_HISTORY_BIT = 2;
const PER_EXIT = 3;
/** For a tile that the upper bound's plan collects. */
const PER_PLANNED_FISH = 40;
/** Shared among the exits of a penguin of the mover, so the fewer it has, the more each scores. */
const TRAP = 48;
const PER_TRAPPED_FISH = 12;
/** For each tile on a line of the mover that is cut off, on top of its exits. */
const CUT_OFF = 2;
/** On the mover's last turn, nothing else can stop it. */
const LAST_EXIT = 1000;

const MAX_HISTORY = 2 ** 24 - 1;

/**
 * Move ordering for the opponents, by the tile that a move takes away. It prefers tiles that the
 * mover wants to collect, and those that hem it in. Only speed depends on the order.
 */
export class ReplyPicker {
  private readonly position: MaximinPosition;
  private readonly upperBound: UpperBoundSearch;
  /** For each ply, the tile whose loss last beat the mover there. */
  private readonly killers: Tile[];
  /** For each tile, how often taking it has refuted the mover, weighted by the turns left. */
  private readonly history: number[];
  /** For each ply, the scores of the tiles that were last rated there. */
  private readonly scores: number[][] = [];

  constructor(position: MaximinPosition, upperBound: UpperBoundSearch, depth: number) {
    const plies = position.plies(depth);
    this.position = position;
    this.upperBound = upperBound;
    this.killers = new Array<Tile>(plies).fill(NONE);
    this.history = new Array<number>(position.tiles).fill(0);
    while (this.scores.length < plies) this.scores.push([]);
  }

  /** Scores these tiles for `pick`, in the present position. */
  rate(ply: number, tiles: Bitset, turns: number, need: number): void {
    const { penguins, firstPenguin, exits, extraFish } = this.position;
    // Any list with an entry for each tile will do to start with.
    if (this.scores[ply].length === 0) this.scores[ply] = this.history.slice();
    const scores = this.scores[ply];
    for (let word = 0; word < tiles.length; word++) {
      for (let rest = tiles[word]; rest !== 0; rest &= rest - 1) {
        const tile = word * 32 + lowestBit(rest);
        scores[tile] = PER_EXIT * exits[tile]
          + PER_HISTORY_BIT * (32 - Math.clz32(this.history[tile]))
          + (tile === this.killers[ply] ? KILLER : 0)
          + (has(this.upperBound.planTiles, tile) ? PER_PLANNED_FISH * extraFish[tile] : 0);
      }
    }
    for (let penguin = 0; penguin < firstPenguin[1]; penguin++) {
      const from = penguins[penguin];
      if (exits[from] === 0) continue;
      if (turns > 1) {
        const bonus = Math.floor(TRAP / exits[from]) + PER_TRAPPED_FISH * extraFish[from];
        this.rateExits(from, bonus, tiles, scores);
        this.rateLines(from, tiles, scores);
      } else if (this.position.fish[from] >= need) {
        this.rateExits(from, LAST_EXIT, tiles, scores);
      }
    }
  }

  /** The best of these tiles, which must be among those that were rated, if there are any. */
  pick(ply: number, tiles: Bitset): Tile {
    const scores = this.scores[ply];
    let best = NONE;
    for (let word = 0; word < tiles.length; word++) {
      for (let rest = tiles[word]; rest !== 0; rest &= rest - 1) {
        const tile = word * 32 + lowestBit(rest);
        if (best === NONE || scores[tile] > scores[best]) best = tile;
      }
    }
    return best;
  }

  recordRefutation(ply: number, turns: number, tile: Tile): void {
    this.killers[ply] = tile;
    this.history[tile] = Math.min(this.history[tile] + turns, MAX_HISTORY);
  }

  private rateExits(from: Tile, bonus: number, tiles: Bitset, scores: number[]): void {
    const { neighbours, isFree } = this.position;
    for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
      const exit = neighbours[from * DIRECTION_COUNT + direction];
      if (isFree[exit] !== 0 && has(tiles, exit)) scores[exit] += bonus;
    }
  }

  /** Taking a tile on a line of the mover cuts off that tile and all those behind it. */
  private rateLines(from: Tile, tiles: Bitset, scores: number[]): void {
    const { neighbours, isFree, exits } = this.position;
    for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
      const exit = neighbours[from * DIRECTION_COUNT + direction];
      let cutOff = 0;
      let tile = exit;
      for (; isFree[tile] !== 0; tile = neighbours[tile * DIRECTION_COUNT + direction]) {
        cutOff += CUT_OFF + exits[tile];
      }
      for (tile = exit; isFree[tile] !== 0; tile = neighbours[tile * DIRECTION_COUNT + direction]) {
        if (has(tiles, tile)) scores[tile] += cutOff;
        cutOff -= CUT_OFF + exits[tile];
      }
    }
  }
}

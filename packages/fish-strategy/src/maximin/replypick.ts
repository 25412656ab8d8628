import { type Bitset, has, lowestBit } from './bitset.js';
import { NONE, type Tile } from './grid.js';
import type { MaximinPosition } from './position.js';

const MAX_HISTORY = 2 ** 24 - 1;

/**
 * Move ordering for the opponents, by the tile that a move takes away: the killer move first, then
 * the richest tile, then the history heuristic. Only speed depends on the order.
 */
export class ReplyPicker {
  private readonly position: MaximinPosition;
  /** For each ply, the tile whose loss last beat the mover there. */
  private readonly killers: Tile[];
  /** For each tile, how often taking it has refuted the mover, weighted by the turns left. */
  private readonly history: number[];

  constructor(position: MaximinPosition, plies: number) {
    this.position = position;
    this.killers = new Array<Tile>(plies).fill(NONE);
    this.history = new Array<number>(position.tiles).fill(0);
  }

  /** The tile that last beat the mover at this ply, if it is among `allowed`. */
  killer(ply: number, allowed: Bitset): Tile {
    const tile = this.killers[ply];
    return tile !== NONE && has(allowed, tile) ? tile : NONE;
  }

  /** The best guess among the tiles that are in both sets, if there are any. */
  pick(ply: number, wanted: Bitset, allowed: Bitset): Tile {
    const killer = this.killer(ply, allowed);
    if (killer !== NONE && has(wanted, killer)) return killer;

    const { fish } = this.position;
    let best = NONE;
    let bestScore = -1;
    for (let word = 0; word < allowed.length; word++) {
      for (let rest = wanted[word] & allowed[word]; rest !== 0; rest &= rest - 1) {
        const tile = word * 32 + lowestBit(rest);
        const score = (fish[tile] << 24) | this.history[tile];
        if (score <= bestScore) continue;
        best = tile;
        bestScore = score;
      }
    }
    return best;
  }

  recordRefutation(ply: number, turns: number, tile: Tile): void {
    this.killers[ply] = tile;
    this.history[tile] = Math.min(this.history[tile] + turns, MAX_HISTORY);
  }
}

import { type Bits, has, lowestBit } from './bitset.js';
import { NONE, type Tile } from './grid.js';
import type { Ice } from './position.js';

const MAX_HISTORY = 2 ** 24 - 1;

/** Guesses which tile the mover can least afford to lose. Only speed depends on the guess. */
export class Threats {
  private readonly ice: Ice;
  /** For each ply, the tile whose loss last beat the mover there. */
  private readonly killers: Tile[];
  /** For each tile, how much search its loss has ended. */
  private readonly history: number[];

  constructor(ice: Ice, plies: number) {
    this.ice = ice;
    this.killers = new Array<Tile>(plies).fill(NONE);
    this.history = new Array<number>(ice.tiles).fill(0);
  }

  /** The tile that last beat the mover at this ply, if it is among `allowed`. */
  killer(ply: number, allowed: Bits): Tile {
    const tile = this.killers[ply];
    return tile !== NONE && has(allowed, tile) ? tile : NONE;
  }

  /** The best guess among the tiles that are in both sets, if there are any. */
  worst(ply: number, wanted: Bits, allowed: Bits): Tile {
    const killer = this.killer(ply, allowed);
    if (killer !== NONE && has(wanted, killer)) return killer;

    const { fish } = this.ice;
    let worst = NONE;
    let worstScore = -1;
    for (let word = 0; word < allowed.length; word++) {
      for (let rest = wanted[word] & allowed[word]; rest !== 0; rest &= rest - 1) {
        const tile = word * 32 + lowestBit(rest);
        const score = (fish[tile] << 24) | this.history[tile];
        if (score <= worstScore) continue;
        worst = tile;
        worstScore = score;
      }
    }
    return worst;
  }

  noteRefutation(ply: number, turns: number, tile: Tile): void {
    this.killers[ply] = tile;
    this.history[tile] = Math.min(this.history[tile] + turns, MAX_HISTORY);
  }
}

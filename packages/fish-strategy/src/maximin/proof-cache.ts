import type { Bits } from './bitset.js';

/**
 * What a win against the ghosts relies on, as three sets of tiles, end to end: those that must be
 * free, those that the mover's penguins must stand on, and those that must be out of the
 * opponents' reach. The same win works in any position where all three hold.
 */
export type Proof = Bits;

export const SETS_IN_A_PROOF = 3;

// Longer shelves find more, but take longer to scan than the searches they save.
const PROOFS_ON_A_SHELF = 64;
const SHELVES_FOR_A_TURN = 4;

/** Rows of a gain followed by its proof. The newest row overwrites the oldest. */
interface Shelf {
  readonly rows: Int32Array;
  written: number;
}

/** Recent proofs. One names only a few tiles, so it fits far more positions than its own. */
export class ProofLibrary {
  private readonly words: number;
  private readonly rowLength: number;
  private readonly shelves: (Shelf | undefined)[];

  constructor(words: number, depth: number) {
    this.words = words;
    this.rowLength = 1 + SETS_IN_A_PROOF * words;
    this.shelves = new Array<Shelf | undefined>(depth * SHELVES_FOR_A_TURN).fill(undefined);
  }

  keep(turns: number, gain: number, proof: Proof): void {
    const shelf = (this.shelves[shelfIndex(turns, gain)] ??= {
      rows: new Int32Array(PROOFS_ON_A_SHELF * this.rowLength),
      written: 0,
    });
    let at = (shelf.written++ % PROOFS_ON_A_SHELF) * this.rowLength;
    // Wraps round to a full shelf, not to an empty one.
    if (shelf.written === 2 * PROOFS_ON_A_SHELF) shelf.written = PROOFS_ON_A_SHELF;
    shelf.rows[at++] = gain;
    for (let word = 0; word < proof.length; word++) shelf.rows[at++] = proof[word];
  }

  /** Looks for a proof that holds of these facts and this reach, and copies it to `into`. */
  recall(turns: number, need: number, facts: Bits, reach: Bits, into: Proof): boolean {
    const shelf = this.shelves[shelfIndex(turns, need)];
    if (!shelf) return false;
    const { rows, written } = shelf;
    const oldest = Math.max(0, written - PROOFS_ON_A_SHELF);
    for (let row = written - 1; row >= oldest; row--) {
      const at = (row % PROOFS_ON_A_SHELF) * this.rowLength;
      if (!this.holds(rows, at + 1, facts, reach) || rows[at] < need) continue;
      for (let word = 0; word < into.length; word++) into[word] = rows[at + 1 + word];
      return true;
    }
    return false;
  }

  private holds(rows: Int32Array, at: number, facts: Bits, reach: Bits): boolean {
    const sheltered = 2 * this.words;
    // Backwards, because the penguins differ more often than the tiles.
    for (let word = sheltered - 1; word >= 0; word--) {
      if ((rows[at + word] & ~facts[word]) !== 0) return false;
    }
    for (let word = 0; word < reach.length; word++) {
      if ((rows[at + sheltered + word] & reach[word]) !== 0) return false;
    }
    return true;
  }
}

function shelfIndex(turns: number, gain: number): number {
  return turns * SHELVES_FOR_A_TURN + (gain % SHELVES_FOR_A_TURN);
}

import type { Bitset } from './bitset.js';

/**
 * The relevance zone of a win in the lower-bound search, as three sets of tiles, end to end: those
 * that must be free, those that the mover's penguins must stand on, and those that must be out of
 * the opponents' reach. The same win works in any position where all three hold.
 */
export type Proof = Bitset;

export const SETS_IN_A_PROOF = 3;

// Larger buckets find more, but take longer to scan than the searches they save.
const BUCKET_SIZE = 64;
const BUCKETS_PER_TURN = 4;

/** A ring buffer whose rows are a gain followed by its proof. */
interface Bucket {
  readonly rows: Int32Array;
  written: number;
}

/** Recent proofs. One names only a few tiles, so it fits far more positions than its own. */
export class ProofCache {
  private readonly words: number;
  private readonly rowLength: number;
  private readonly buckets: (Bucket | undefined)[];

  constructor(words: number, depth: number) {
    this.words = words;
    this.rowLength = 1 + SETS_IN_A_PROOF * words;
    this.buckets = new Array<Bucket | undefined>(depth * BUCKETS_PER_TURN).fill(undefined);
  }

  store(turns: number, gain: number, proof: Proof): void {
    const bucket = (this.buckets[bucketIndex(turns, gain)] ??= {
      rows: new Int32Array(BUCKET_SIZE * this.rowLength),
      written: 0,
    });
    let at = (bucket.written++ % BUCKET_SIZE) * this.rowLength;
    // Keeps the counter small, while it still shows that the bucket is full.
    if (bucket.written === 2 * BUCKET_SIZE) bucket.written = BUCKET_SIZE;
    bucket.rows[at++] = gain;
    for (let word = 0; word < proof.length; word++) bucket.rows[at++] = proof[word];
  }

  /** Looks for a proof that holds in this position and with this reach, and copies it to `into`. */
  probe(turns: number, need: number, bitboards: Bitset, reach: Bitset, into: Proof): boolean {
    const bucket = this.buckets[bucketIndex(turns, need)];
    if (!bucket) return false;
    const { rows, written } = bucket;
    const oldest = Math.max(0, written - BUCKET_SIZE);
    for (let row = written - 1; row >= oldest; row--) {
      const at = (row % BUCKET_SIZE) * this.rowLength;
      if (!this.holds(rows, at + 1, bitboards, reach) || rows[at] < need) continue;
      for (let word = 0; word < into.length; word++) into[word] = rows[at + 1 + word];
      return true;
    }
    return false;
  }

  private holds(rows: Int32Array, at: number, bitboards: Bitset, reach: Bitset): boolean {
    const unreachableStart = 2 * this.words;
    // Backwards, because the penguins differ more often than the tiles.
    for (let word = unreachableStart - 1; word >= 0; word--) {
      if ((rows[at + word] & ~bitboards[word]) !== 0) return false;
    }
    for (let word = 0; word < reach.length; word++) {
      if ((rows[at + unreachableStart + word] & reach[word]) !== 0) return false;
    }
    return true;
  }
}

function bucketIndex(turns: number, gain: number): number {
  return turns * BUCKETS_PER_TURN + (gain % BUCKETS_PER_TURN);
}

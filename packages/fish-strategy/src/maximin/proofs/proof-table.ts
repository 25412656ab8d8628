import type { Tile } from '../position/grid.js';
import type { MaximinPosition } from '../position/position.js';
import { holds, liesWithin, type Proof, proofLength } from './proof.js';
import type { StopPoller } from '../stop-poller.js';

/** The opponents that a proof is good against. One against relaxed opponents serves for both. */
export type Opponents = typeof RELAXED | typeof REAL;
export const RELAXED = 0;
export const REAL = 1;

// A row is known by where its proof starts. These come just before.
const NEXT_IN_CHAIN = -3;
const KEY = -2;
const GAIN = -1;
const HEADER = 3;

const FIRST_LENGTH = 512;
const MAX_LENGTH = 2 ** 23;

/** Older rows than this many in a chain take longer to scan than the searches that they save. */
const RELAXED_SCAN_LIMIT = 1024;
const REAL_SCAN_LIMIT = 256;

/** The key depends on this many of the mover's penguins at most. */
const KEY_PENGUINS = 4;

/** The rows whose proofs may hold once the opponents have had their turns in this round. */
export class Candidates {
  readonly rows: number[] = [];
  count = 0;

  add(row: number): void {
    this.rows[this.count++] = row;
  }

  /** Moves a row that was of use halfway to the front. */
  promote(index: number): void {
    const row = this.rows[index];
    this.rows[index] = this.rows[index >> 1];
    this.rows[index >> 1] = row;
  }
}

/**
 * The proofs of earlier wins with the mover to move, in a hash table with chaining. The key is the
 * turns left and the tiles that the proof needs the mover on. The table grows with the search, and
 * starts again when it is full.
 */
export class ProofTable {
  data = new Int32Array(0);
  /** By turns left. */
  readonly candidates: Candidates[] = [];
  private readonly position: MaximinPosition;
  private readonly poller: StopPoller;
  private readonly rowLength: number;
  private readonly keyPenguins: number;
  private readonly subsetKeys = new Int32Array(1 << KEY_PENGUINS);
  /** The newest row of each chain, or 0. */
  private chains = new Int32Array(1);
  private end = 0;
  private subsets = 0;
  private hasRelaxedProofs = false;

  constructor(position: MaximinPosition, poller: StopPoller, depth: number) {
    this.position = position;
    this.poller = poller;
    this.rowLength = HEADER + proofLength(position);
    this.keyPenguins = Math.min(KEY_PENGUINS, position.firstPenguin[1]);
    while (this.candidates.length < depth) this.candidates.push(new Candidates());
  }

  /** Keeps a proof for the present position, and makes it a candidate for the rest of the round. */
  store(opponents: Opponents, turns: number, gain: number, proof: Proof): void {
    while (this.end + this.rowLength > this.data.length) this.makeRoom();
    const { data } = this;
    const row = this.end + HEADER;
    this.end += this.rowLength;

    let key = roundKey(opponents, turns);
    for (let penguin = 0; penguin < this.keyPenguins; penguin++) {
      const tile = this.position.penguins[penguin];
      if (proof.needsMoverOn(tile)) key ^= tileKey(tile);
    }
    data[row + KEY] = key;
    data[row + GAIN] = gain;
    for (let word = 0; word < proof.bits.length; word++) data[row + word] = proof.bits[word];
    this.link(row);
    if (opponents === RELAXED) this.hasRelaxedProofs = true;
    this.candidates[turns].add(row);
  }

  /** At the start of a round, lists the proofs whose zones are free and whose penguins are there. */
  listCandidates(opponents: Opponents, turns: number, need: number): void {
    this.candidates[turns].count = 0;
    if (turns === 1 || this.end === 0) return;
    this.listSubsetKeys();
    if (this.hasRelaxedProofs) this.scanChains(RELAXED, turns, need);
    if (opponents === REAL) this.scanChains(REAL, turns, need);
  }

  /** Looks for a candidate that holds in the present position, and copies it to `into`. */
  probe(turns: number, into: Proof): boolean {
    const { rows, count } = this.candidates[turns];
    this.poller.countNodes(count >> 5);
    for (let index = count - 1; index >= 0; index--) {
      if (!holds(this.data, rows[index], this.position)) continue;
      into.copy(this.data, rows[index]);
      return true;
    }
    return false;
  }

  /** A proof may rely on any subset of the penguins that can move. */
  private listSubsetKeys(): void {
    const { subsetKeys } = this;
    const { penguins, exits } = this.position;
    let count = 1;
    for (let penguin = 0; penguin < this.keyPenguins; penguin++) {
      if (exits[penguins[penguin]] === 0) continue;
      const key = tileKey(penguins[penguin]);
      for (let subset = 0; subset < count; subset++) {
        subsetKeys[count + subset] = subsetKeys[subset] ^ key;
      }
      count *= 2;
    }
    this.subsets = count;
  }

  private scanChains(opponents: Opponents, turns: number, need: number): void {
    const limit = opponents === RELAXED ? RELAXED_SCAN_LIMIT : REAL_SCAN_LIMIT;
    for (let subset = 1; subset < this.subsets; subset++) {
      const key = this.subsetKeys[subset] ^ roundKey(opponents, turns);
      this.scanChain(key, limit, need, this.candidates[turns]);
    }
  }

  private scanChain(key: number, limit: number, need: number, into: Candidates): void {
    const { data } = this;
    const { bitboards, words } = this.position;
    const taken = ~bitboards[0];
    let scanned = 0;
    let row = this.chains[this.chainOf(key)];
    for (; row !== 0 && scanned < limit; row = data[row + NEXT_IN_CHAIN], scanned++) {
      // Most rows fail on the first word of their zone.
      if ((data[row] & taken) !== 0 || data[row + KEY] !== key || data[row + GAIN] < need) continue;
      if (liesWithin(data, row, bitboards, 2 * words)) into.add(row);
    }
    this.poller.countNodes((scanned * words) >> 6);
  }

  private chainOf(key: number): number {
    return (Math.imul(key, 0x9e3779b1) >>> 12) & (this.chains.length - 1);
  }

  private link(row: number): void {
    const chain = this.chainOf(this.data[row + KEY]);
    this.data[row + NEXT_IN_CHAIN] = this.chains[chain];
    this.chains[chain] = row;
  }

  private makeRoom(): void {
    const old = this.data;
    if (old.length === MAX_LENGTH) {
      this.end = 0;
      this.chains.fill(0);
      for (const candidates of this.candidates) candidates.count = 0;
      return;
    }
    this.data = new Int32Array(Math.max(FIRST_LENGTH, 4 * old.length));
    this.data.set(old);
    this.chains = new Int32Array(this.data.length >> 3);
    for (let row = HEADER; row < this.end; row += this.rowLength) this.link(row);
  }
}

// The two parts of a key share no bits, so equal keys have the same turns and opponents.

function roundKey(opponents: Opponents, turns: number): number {
  return (turns << 1) | opponents;
}

function tileKey(tile: Tile): number {
  const mixed = Math.imul(tile + 1, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) << 8;
}

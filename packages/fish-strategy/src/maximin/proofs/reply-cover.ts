import { assign, type Bitset, clear, has, isEmpty, lowestBit, size } from '../position/bitset.js';
import { DIRECTION_COUNT, NONE, type Tile } from '../position/grid.js';
import type { MaximinPosition } from '../position/position.js';
import type { Candidates } from './proof-table.js';
import { holds, Proof } from './proof.js';

/** The lines through more must-play tiles than this leave an opponent next to nowhere to stand. */
const MAX_TRACED_TILES = 12;

/**
 * The proofs that answer the moves of one opponent on one turn.
 *
 * A proof is general if it holds before the opponent moves. It then also holds after any move that
 * lands outside its zone and its forbidden tiles, because a move changes nothing else that a proof
 * can ask for. Only the tiles that no general proof answers are left to try. Hex solvers call them
 * the must-play region.
 */
export class ReplyCover {
  /** The must-play tiles that the opponent can move to, less those that were tried. */
  readonly untried: Bitset;
  /** Whether there is a general proof, which also answers an opponent that is skipped. */
  hasGeneralProof = false;
  canMove = false;
  private readonly position: MaximinPosition;
  private readonly seat: number;
  /** The must-play region, over every tile that was free at the root. */
  private readonly mustPlay: Bitset;
  private readonly union: Proof;

  constructor(position: MaximinPosition, seat: number) {
    this.position = position;
    this.seat = seat;
    this.untried = new Int32Array(position.words);
    this.mustPlay = new Int32Array(position.words);
    this.union = new Proof(position);
  }

  /** Starts on the present position, with nothing answered. */
  reset(): void {
    this.union.clear();
    this.hasGeneralProof = false;
    assign(this.mustPlay, this.position.rootFreeTiles);
    clear(this.untried);
    this.canMove = this.position.addDestinations(this.seat, this.untried);
  }

  /** Answers what it can with the candidates that are general. Returns how many it looked at. */
  addCandidates(data: Int32Array, candidates: Candidates): number {
    const { rows, count } = candidates;
    const taken = ~this.position.bitboards[0];
    for (let index = 0; index < count; index++) {
      const row = rows[index];
      if ((data[row] & taken) !== 0 || !holds(data, row, this.position)) continue;
      if (this.canMove && !this.answersUntried(data, row)) continue;
      this.addGeneral(data, row);
      candidates.promote(index);
      if (isEmpty(this.untried)) return index;
    }
    return count;
  }

  /** Adds the proof of the win after a move to `to`, once that is unmade, or after a skip. */
  add(proof: Proof, to: Tile): void {
    if (to === NONE || holds(proof.bits, 0, this.position)) {
      this.addGeneral(proof.bits, 0);
    } else {
      proof.dropWall(to);
      this.union.merge(proof.bits, 0);
    }
  }

  /**
   * Once every move is answered, writes the proof for the position before the opponent's turn.
   *
   * A penguin may stand where one stands now, because each of its moves was answered, so long as
   * walls stop it from going further. It may stand elsewhere if every proof allows that, and it
   * has no line to a must-play tile: general proofs then answer all its moves.
   */
  finish(proof: Proof): void {
    const { penguins, firstPenguin } = this.position;
    const { seat } = this;
    proof.copy(this.union.bits, 0);
    if (this.hasGeneralProof && size(this.mustPlay) <= MAX_TRACED_TILES) this.forbidLines(proof);
    else this.pinPenguins(proof);
    for (let penguin = firstPenguin[seat]; penguin < firstPenguin[seat + 1]; penguin++) {
      proof.allow(seat, penguins[penguin]);
    }
  }

  private answersUntried(source: Int32Array, at: number): boolean {
    const { untried } = this;
    const forbidden = at + (1 + this.seat) * untried.length;
    for (let word = 0; word < untried.length; word++) {
      if ((untried[word] & ~(source[at + word] | source[forbidden + word])) !== 0) return true;
    }
    return false;
  }

  private addGeneral(source: Int32Array, at: number): void {
    const { untried, mustPlay } = this;
    const forbidden = at + (1 + this.seat) * untried.length;
    for (let word = 0; word < untried.length; word++) {
      mustPlay[word] &= source[at + word] | source[forbidden + word];
      untried[word] &= mustPlay[word];
    }
    this.union.merge(source, at);
    this.hasGeneralProof = true;
  }

  /** Forbids every tile that has a line to a must-play tile, and keeps those lines from growing. */
  private forbidLines(proof: Proof): void {
    const { mustPlay } = this;
    for (let word = 0; word < mustPlay.length; word++) {
      for (let rest = mustPlay[word]; rest !== 0; rest &= rest - 1) {
        const tile = word * 32 + lowestBit(rest);
        if (this.position.isFree[tile] === 0) proof.requireWall(tile);
        else this.forbidLinesTo(tile, proof);
      }
    }
  }

  private forbidLinesTo(target: Tile, proof: Proof): void {
    const { neighbours, isFree, tiles } = this.position;
    for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
      let tile = neighbours[target * DIRECTION_COUNT + direction];
      // The next must-play tile on the line sees to the rest of it.
      while (isFree[tile] !== 0 && !has(this.mustPlay, tile)) {
        proof.forbid(this.seat, tile);
        tile = neighbours[tile * DIRECTION_COUNT + direction];
      }
      if (tile !== tiles) proof.forbid(this.seat, tile);
      if (isFree[tile] === 0) proof.requireWall(tile);
    }
  }

  /** Ties the proof to the opponent's present tiles, with no moves but its present ones. */
  private pinPenguins(proof: Proof): void {
    const { neighbours, isFree, penguins, firstPenguin } = this.position;
    const { seat } = this;
    let needsMove = !this.hasGeneralProof;
    proof.forbidEveryTile(seat);
    for (let penguin = firstPenguin[seat]; penguin < firstPenguin[seat + 1]; penguin++) {
      for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
        let tile = neighbours[penguins[penguin] * DIRECTION_COUNT + direction];
        // Nothing answers a skip, so the opponent must keep a move.
        if (needsMove && isFree[tile] !== 0) {
          proof.requireFree(tile);
          needsMove = false;
        }
        while (isFree[tile] !== 0) tile = neighbours[tile * DIRECTION_COUNT + direction];
        proof.requireWall(tile);
      }
    }
  }
}

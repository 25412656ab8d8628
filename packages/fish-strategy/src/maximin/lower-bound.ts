import { add, addAll, assign, type Bitset, clear, keepOnly, makeSets, remove } from './bitset.js';
import type { SearchContext } from './context.js';
import { DIRECTION_COUNT, NONE, type Tile } from './grid.js';
import { destinationOf, directionOf, type PackedMove } from './move.js';
import { MOVER } from './position.js';
import { type Proof, ProofCache, SETS_IN_A_PROOF } from './proof-cache.js';
import { OpponentReach } from './reach.js';
import { TranspositionTable } from './tt.js';

/**
 * A lower bound on the gain, from a relaxation in the opponents' favour. A relaxed opponent does
 * not move: on its turn it may remove any one tile that it could have reached by then, or none. It
 * can do all that the real player can, so a win here is a real win. A loss here proves nothing, so
 * it is safe to try only the mover's best few moves.
 */
export class LowerBoundSearch {
  /** After a win, what it relies on. */
  readonly proof: Proof;
  private readonly context: SearchContext;
  private readonly reach: OpponentReach;
  private readonly proofCache: ProofCache;
  private readonly losses: TranspositionTable;
  /** For each ply: the union of the proofs so far, and the free tiles that they all need. */
  private readonly unions: Proof[];
  private readonly mustPlays: Bitset[];

  constructor(context: SearchContext) {
    const { position, depth } = context;
    this.context = context;
    this.proof = new Int32Array(SETS_IN_A_PROOF * position.words);
    this.reach = new OpponentReach(position, depth);
    this.proofCache = new ProofCache(position.words, depth);
    this.losses = new TranspositionTable(position.bitboards, 2 * position.words);
    this.unions = makeSets(position.plies(depth), this.proof.length);
    this.mustPlays = makeSets(position.plies(depth), position.words);
  }

  /** Works out the reach of the opponents from where they stand now, with `seat` about to move. */
  relaxOpponents(seat: number, turns: number): void {
    this.context.poller.countNodes(this.context.position.tiles >> 3);
    this.reach.update(seat, turns);
  }

  /** Whether the mover is sure of `need` fish once `seat` has removed `tile`, or nothing. */
  winsWithout(tile: Tile, seat: number, turns: number, need: number): boolean {
    const { position } = this.context;
    if (tile !== NONE) position.takeTile(tile);
    const wins = seat + 1 === position.seats
      ? this.moverWins(turns, need)
      : this.survives(seat + 1, turns, need);
    if (tile !== NONE) position.restoreTile(tile);
    return wins;
  }

  /**
   * A relaxed opponent's turn. A proof answers the removal of every tile outside it, so only the
   * tiles that all proofs so far need are left to try. Hex solvers call this the must-play region.
   * It typically holds three or four tiles out of dozens.
   */
  private survives(seat: number, turns: number, need: number): boolean {
    const { position, upperBound, replyPicker } = this.context;
    const { proof } = this;
    const ply = position.ply(seat, turns);
    const reachable = this.reach.at(seat, turns);
    const union = this.unions[ply];
    const mustPlay = this.mustPlays[ply];

    let tile = NONE;
    if (seat === 1 && turns > 1) {
      if (!upperBound.mightGain(turns, need, NONE)) return false;
      tile = replyPicker.pick(ply, upperBound.planTiles, reachable);
    }
    clear(union);
    assign(mustPlay, position.bitboards);
    do {
      if (!this.winsWithout(tile, seat, turns, need)) {
        if (tile !== NONE) replyPicker.recordRefutation(ply, turns, tile);
        return false;
      }
      addAll(union, proof);
      keepOnly(mustPlay, proof);
      tile = replyPicker.pick(ply, mustPlay, reachable);
    } while (tile !== NONE);

    assign(proof, union);
    // The tiles left in the must-play region are safe only while this opponent cannot reach them.
    for (let word = 0; word < position.words; word++) {
      proof[2 * position.words + word] |= mustPlay[word];
    }
    return true;
  }

  private moverWins(turns: number, need: number): boolean {
    if (this.winsAtOnce(need)) return true;
    const { position, upperBound, movePicker, poller } = this.context;
    if (turns === 1 || !upperBound.mightGain(turns, need, NONE)) return false;
    poller.countNodes(position.words);
    if (this.proofCache.probe(turns, need, position.bitboards, this.reach.ever, this.proof)) {
      return true;
    }
    if (this.losses.probe(turns, need) === false) return false;

    let move = movePicker.killer(turns);
    if (move === NONE || !this.winsBy(move, turns, need)) {
      movePicker.generate(turns, need, move, true);
      do {
        move = movePicker.pickNext(turns);
      } while (move !== NONE && !this.winsBy(move, turns, need));
    }
    if (move === NONE) {
      this.losses.store(turns, need, false);
      return false;
    }
    movePicker.recordWin(turns, move);
    this.proofCache.store(turns, need, this.proof);
    return true;
  }

  private winsAtOnce(need: number): boolean {
    const { position } = this.context;
    const from = position.findMoverTile(need, 1);
    if (from === NONE) return false;
    clear(this.proof);
    add(this.proof, position.exit(from));
    add(this.proof, position.penguinBit(MOVER, from));
    return true;
  }

  private winsBy(move: PackedMove, turns: number, need: number): boolean {
    const { position } = this.context;
    const to = destinationOf(move);
    const direction = directionOf(move);
    const penguin = position.penguinBehind(MOVER, to, direction);
    const from = position.penguins[penguin];

    position.makeMove(MOVER, penguin, to);
    const wins = this.winsWithout(NONE, MOVER, turns - 1, need - position.fish[from]);
    position.unmakeMove(MOVER, penguin, from);
    if (!wins) return false;

    // Turn the proof for the position after the move into one for the position before it.
    remove(this.proof, position.penguinBit(MOVER, to));
    add(this.proof, position.penguinBit(MOVER, from));
    let tile = from;
    while (tile !== to) {
      tile = position.neighbours[tile * DIRECTION_COUNT + direction];
      add(this.proof, tile);
    }
    return true;
  }
}

import { add, addAll, assign, type Bits, clear, keepOnly, makeSets, remove } from './bitset.js';
import { destinationOf, directionOf, type Step } from './movepick.js';
import type { Context } from './context.js';
import { NONE, SIDES, type Tile } from './grid.js';
import { MOVER } from './position.js';
import { type Proof, ProofLibrary, SETS_IN_A_PROOF } from './proof-cache.js';
import { Reach } from './reach.js';
import { Table } from './tt.js';

/**
 * The lower bound: a game in which each opponent is a ghost that may, on its turn, remove any
 * one tile that it could have reached by then, or none. A ghost can do all that the real player
 * can, so a win here is a real win. A loss here means nothing, which lets the mover try only its
 * best few moves.
 */
export class GhostGame {
  /** After a win, what it relies on. */
  readonly proof: Proof;
  private readonly context: Context;
  private readonly reach: Reach;
  private readonly library: ProofLibrary;
  private readonly losses: Table;
  /** For each ply: the proofs so far, united, and the tiles that every one of them needs. */
  private readonly unions: Proof[];
  private readonly essentials: Bits[];

  constructor(context: Context) {
    const { ice, depth } = context;
    this.context = context;
    this.proof = new Int32Array(SETS_IN_A_PROOF * ice.words);
    this.reach = new Reach(ice, depth);
    this.library = new ProofLibrary(ice.words, depth);
    this.losses = new Table(ice.facts, 2 * ice.words);
    this.unions = makeSets(ice.plies(depth), this.proof.length);
    this.essentials = makeSets(ice.plies(depth), ice.words);
  }

  /** Makes ghosts of the opponents as they stand now, with `seat` about to move. */
  summon(seat: number, turns: number): void {
    this.context.watchdog.spend(this.context.ice.tiles >> 3);
    this.reach.survey(seat, turns);
  }

  /** Whether the mover is sure of `need` fish once `seat` has removed `tile`, or nothing. */
  winsWithout(tile: Tile, seat: number, turns: number, need: number): boolean {
    const { ice } = this.context;
    if (tile !== NONE) ice.takeTile(tile);
    const wins = seat + 1 === ice.seats
      ? this.moverWins(turns, need)
      : this.survives(seat + 1, turns, need);
    if (tile !== NONE) ice.restoreTile(tile);
    return wins;
  }

  /**
   * A ghost's turn. A proof answers every removal of a tile that it does not need, so only tiles
   * that all proofs so far need are left to try: typically three or four, out of dozens.
   */
  private survives(seat: number, turns: number, need: number): boolean {
    const { ice, solo, threats } = this.context;
    const { proof } = this;
    const ply = ice.ply(seat, turns);
    const reachable = this.reach.at(seat, turns);
    const union = this.unions[ply];
    const essential = this.essentials[ply];

    let tile = NONE;
    if (seat === 1 && turns > 1) {
      if (!solo.mightGain(turns, need, NONE)) return false;
      tile = threats.worst(ply, solo.targets, reachable);
    }
    clear(union);
    assign(essential, ice.facts);
    do {
      if (!this.winsWithout(tile, seat, turns, need)) {
        if (tile !== NONE) threats.noteRefutation(ply, turns, tile);
        return false;
      }
      addAll(union, proof);
      keepOnly(essential, proof);
      tile = threats.worst(ply, essential, reachable);
    } while (tile !== NONE);

    assign(proof, union);
    // What is still essential was spared only because this ghost cannot get there.
    for (let word = 0; word < ice.words; word++) proof[2 * ice.words + word] |= essential[word];
    return true;
  }

  private moverWins(turns: number, need: number): boolean {
    if (this.winsAtOnce(need)) return true;
    const { ice, solo, candidates, watchdog } = this.context;
    if (turns === 1 || !solo.mightGain(turns, need, NONE)) return false;
    watchdog.spend(ice.words);
    if (this.library.recall(turns, need, ice.facts, this.reach.ever, this.proof)) return true;
    if (this.losses.lookUp(turns, need) === false) return false;

    let step = candidates.killer(turns);
    if (step === NONE || !this.winsBy(step, turns, need)) {
      candidates.list(turns, need, step, true);
      do step = candidates.next(turns); while (step !== NONE && !this.winsBy(step, turns, need));
    }
    if (step === NONE) {
      this.losses.record(turns, need, false);
      return false;
    }
    candidates.noteWin(turns, step);
    this.library.keep(turns, need, this.proof);
    return true;
  }

  private winsAtOnce(need: number): boolean {
    const { ice } = this.context;
    const from = ice.richPenguin(need, 1);
    if (from === NONE) return false;
    clear(this.proof);
    add(this.proof, ice.exit(from));
    add(this.proof, ice.standsOn(MOVER, from));
    return true;
  }

  private winsBy(step: Step, turns: number, need: number): boolean {
    const { ice } = this.context;
    const to = destinationOf(step);
    const direction = directionOf(step);
    const penguin = ice.penguinBehind(MOVER, to, direction);
    const from = ice.penguins[penguin];

    ice.move(MOVER, penguin, to);
    const wins = this.winsWithout(NONE, MOVER, turns - 1, need - ice.fish[from]);
    ice.undoMove(MOVER, penguin, from);
    if (!wins) return false;

    // Carry the proof back over the move.
    remove(this.proof, ice.standsOn(MOVER, to));
    add(this.proof, ice.standsOn(MOVER, from));
    let tile = from;
    while (tile !== to) {
      tile = ice.next[tile * SIDES + direction];
      add(this.proof, tile);
    }
    return true;
  }
}

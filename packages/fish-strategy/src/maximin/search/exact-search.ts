import { has, isEmpty, remove } from '../position/bitset.js';
import { type SearchContext, searchContext } from './context.js';
import { DIRECTION_COUNT, NONE, type Tile } from '../position/grid.js';
import { LowerBoundSearch } from '../bounds/lower-bound.js';
import { destinationOf, directionOf, type PackedMove } from '../position/move.js';
import { type MaximinPosition, MOVER } from '../position/position.js';
import { REAL } from '../proofs/proof-table.js';
import { ReplyCover } from '../proofs/reply-cover.js';
import type { StopPoller } from '../stop-poller.js';
import { TranspositionTable } from './tt.js';
import type { UpperBoundSearch } from '../bounds/upper-bound.js';

/** Each stage tries this many moves, and lets the search of each expand this many nodes. */
const TRIALS = [{ width: 12, budget: 1 }, { width: 6, budget: 8 }, { width: 3, budget: 36 }];
const MIN_TRIAL_TURNS = 4;

/**
 * A null-window search of the real game: is the mover sure of `need` fish in `turns` more turns? To
 * "win" here is to gain that many. Each win comes with a proof, and an opponent's move is played
 * only if no proof so far answers it.
 */
export class ExactSearch {
  private readonly context: SearchContext;
  private readonly losses: TranspositionTable;
  /** Against one opponent, the relaxed game costs about as much as the real one. */
  private readonly lowerBound: LowerBoundSearch | undefined;
  /** By ply. */
  private readonly covers: ReplyCover[] = [];
  private isTrial = false;
  /** Below zero, a trial has given up, and its losses prove nothing. */
  private expansionsLeft = 0;

  constructor(
    position: MaximinPosition,
    upperBound: UpperBoundSearch,
    poller: StopPoller,
    depth: number,
  ) {
    this.context = searchContext(position, upperBound, poller, depth);
    this.losses = new TranspositionTable(position.bitboards, position.bitboards.length);
    this.lowerBound = position.seats > 2 ? new LowerBoundSearch(this.context, depth) : undefined;
    for (let ply = 0; ply < position.plies(depth); ply++) {
      this.covers.push(new ReplyCover(position, 1 + ply % (position.seats - 1)));
    }
  }

  /** Whether a turn that begins with this move of the mover makes sure of `need` fish. */
  winsBy(move: PackedMove, turns: number, need: number): boolean {
    const { position, proof } = this.context;
    const to = destinationOf(move);
    const penguin = position.penguinBehind(MOVER, to, directionOf(move));
    const from = position.penguins[penguin];
    const rest = need - position.fish[from];
    if (rest <= 0 || turns === 1) return rest <= 0;

    position.makeMove(MOVER, penguin, to);
    const wins = this.survivesRound(turns - 1, rest);
    position.unmakeMove(MOVER, penguin, from);
    if (wins) proof.prepend(from, move);
    return wins;
  }

  /** The mover's turn: whether one of its moves wins. */
  private moverWins(turns: number, need: number): boolean {
    const { upperBound, boxGame, proofTable, proof } = this.context;
    if (boxGame.hasExits(need, 1)) return true;
    if (turns === 1) return false;
    if (proofTable.probe(turns, proof)) return true;
    if (this.losses.isLoss(turns, need)) return false;
    if (!upperBound.mightGain(turns, need, NONE)) return false;
    const isRoomy = this.lowerBound?.hasRoom(turns, need) ?? false;
    if (isRoomy && this.lowerBound?.moverWins(turns, need)) return true;
    if (this.isTrial && --this.expansionsLeft < 0) return false;

    const wins =
      (isRoomy && !this.isTrial && turns >= MIN_TRIAL_TURNS && this.winsInTrials(turns, need))
      || this.winsByMoves(turns, need, NONE, NONE);
    if (wins) proofTable.store(REAL, turns, need, proof);
    else if (!this.isTrial || this.expansionsLeft >= 0) this.losses.store(turns, need);
    return wins;
  }

  /**
   * Against several opponents, one winning move can take a hundred times as long to prove as
   * another. So the likeliest moves each get a small budget first. Only a win is believed.
   */
  private winsInTrials(turns: number, need: number): boolean {
    this.isTrial = true;
    const wins = TRIALS.some(({ width, budget }) => this.winsByMoves(turns, need, width, budget));
    this.isTrial = false;
    return wins;
  }

  /** Tries the first `width` moves, each with a new `budget` if one is given. */
  private winsByMoves(turns: number, need: number, width: number, budget: number): boolean {
    const { movePicker } = this.context;
    let move = movePicker.first(turns, need);
    for (let tried = 1; move !== NONE; tried++) {
      if (budget !== NONE) this.expansionsLeft = budget;
      if (this.winsBy(move, turns, need)) {
        movePicker.recordWin(turns, move);
        return true;
      }
      move = tried === width ? NONE : movePicker.next(turns, need);
    }
    return false;
  }

  /** The turns of all the opponents, after which the mover has `turns` left. */
  private survivesRound(turns: number, need: number): boolean {
    const { position, upperBound, boxGame, proofTable } = this.context;
    if (boxGame.wins(turns, need, position.seats - 1)) return true;
    if (!upperBound.mightGain(turns, need, NONE)) return false;
    proofTable.listCandidates(REAL, turns, need);
    return position.seats === 1 ? this.moverWins(turns, need) : this.survives(1, turns, need);
  }

  private winsAfter(seat: number, turns: number, need: number): boolean {
    const { position, boxGame } = this.context;
    const turnsInRound = position.seats - 1 - seat;
    if (turnsInRound === 0) return this.moverWins(turns, need);
    return boxGame.wins(turns, need, turnsInRound) || this.survives(seat + 1, turns, need);
  }

  /** An opponent's turn: whether the mover wins against every move of this seat. */
  private survives(seat: number, turns: number, need: number): boolean {
    const { position, replyPicker, poller, proof, proofTable } = this.context;
    const ply = position.ply(seat, turns);
    const cover = this.covers[ply];
    poller.countNodes(2 * position.words + (position.penguins.length >> 3));
    cover.reset();
    if (seat + 1 === position.seats) {
      const scanned = cover.addCandidates(proofTable.data, proofTable.candidates[turns]);
      poller.countNodes((scanned * position.words) >> 6);
    }

    if (!cover.canMove && !cover.hasGeneralProof) {
      if (!this.winsAfter(seat, turns, need)) return false;
      cover.add(proof, NONE);
    }
    if (!isEmpty(cover.untried)) replyPicker.rate(ply, cover.untried, turns, need);
    for (let to: Tile; (to = replyPicker.pick(ply, cover.untried)) !== NONE;) {
      if (this.survivesLanding(to, seat, turns, need)) continue;
      replyPicker.recordRefutation(ply, turns, to);
      return false;
    }
    cover.finish(proof);
    return true;
  }

  /** Plays the moves of this opponent that end on `to`, until a proof answers the rest of them. */
  private survivesLanding(to: Tile, seat: number, turns: number, need: number): boolean {
    const { position, proof } = this.context;
    const cover = this.covers[position.ply(seat, turns)];
    for (let direction = 0; direction < DIRECTION_COUNT && has(cover.untried, to); direction++) {
      const penguin = position.penguinBehind(seat, to, direction);
      if (penguin === NONE) continue;
      const from = position.penguins[penguin];
      position.makeMove(seat, penguin, to);
      const wins = this.winsAfter(seat, turns, need);
      position.unmakeMove(seat, penguin, from);
      if (!wins) return false;
      cover.add(proof, to);
    }
    remove(cover.untried, to);
    return true;
  }
}

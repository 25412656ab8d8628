import {
  assign,
  type Bitset,
  isEmpty,
  keepOnly,
  makeSets,
  popcount,
  remove,
} from '../position/bitset.js';
import type { SearchContext } from '../search/context.js';
import { NONE, type Tile } from '../position/grid.js';
import { destinationOf, directionOf, type PackedMove } from '../position/move.js';
import { MOVER } from '../position/position.js';
import { RELAXED } from '../proofs/proof-table.js';
import { liesWithin, Proof } from '../proofs/proof.js';
import { opponentReach } from './reach.js';
import { TranspositionTable } from '../search/tt.js';

/** How many of the mover's moves are tried at each turn. */
const WIDTH = 2;
/** How many intact zones are compared, to find a small one to branch on. */
const ZONES_COMPARED = 8;
/** With fewer free tiles than this for each turn of each player, the mover hardly ever wins. */
const TILES_PER_TURN = 2;

/**
 * A lower bound on the gain, from a relaxation in the opponents' favour. A relaxed opponent has no
 * penguins: on its turn it may remove any one tile that an opponent could have reached by then, or
 * none. It can do all that the real player can, so a win here is a real win, and its proof holds
 * wherever the opponents stand. A loss here proves nothing, so it is safe to try only the mover's
 * best few moves.
 */
export class LowerBoundSearch {
  private readonly context: SearchContext;
  private readonly losses: TranspositionTable;
  /** By turns left: all that the answers to this round's removals rely on. */
  private readonly unions: Proof[] = [];
  /** By turns left. */
  private readonly reach: Bitset[];
  /** By ply: the tiles that may be removed, and those of them that are not yet answered. */
  private readonly removables: Bitset[];
  private readonly mustPlays: Bitset[];

  constructor(context: SearchContext, depth: number) {
    const { position } = context;
    this.context = context;
    this.losses = new TranspositionTable(position.bitboards, 2 * position.words);
    while (this.unions.length < depth) this.unions.push(new Proof(position));
    this.reach = opponentReach(position, depth);
    this.removables = makeSets(position.plies(depth), position.words);
    this.mustPlays = makeSets(position.plies(depth), position.words);
  }

  /** Whether there are tiles enough for the relaxed game to be worth a search. */
  hasRoom(turns: number, need: number): boolean {
    const { histogram, freeTiles, seats } = this.context.position;
    const rounds = Math.floor(freeTiles / (TILES_PER_TURN * seats));
    return histogram.maxGain(Math.min(turns, 1 + rounds)) >= need;
  }

  /** The mover's turn, with two or more left: whether one of its best moves wins. */
  moverWins(turns: number, need: number): boolean {
    const { boxGame, proofTable, proof } = this.context;
    const wins = boxGame.hasExits(need, 1) || this.winsByAnyMove(turns, need);
    if (wins) proofTable.store(RELAXED, turns, need, proof);
    return wins;
  }

  private winsByAnyMove(turns: number, need: number): boolean {
    const { upperBound, movePicker } = this.context;
    if (this.losses.isLoss(turns, need)) return false;
    if (!upperBound.mightGain(turns, need, NONE)) return false;
    let move = movePicker.best(turns, need);
    for (let tried = 1; move !== NONE; tried++) {
      if (this.winsBy(move, turns, need)) {
        movePicker.recordWin(turns, move);
        return true;
      }
      move = tried === WIDTH ? NONE : movePicker.next(turns, need);
    }
    this.losses.store(turns, need);
    return false;
  }

  private winsBy(move: PackedMove, turns: number, need: number): boolean {
    const { position, proof } = this.context;
    const to = destinationOf(move);
    const penguin = position.penguinBehind(MOVER, to, directionOf(move));
    const from = position.penguins[penguin];

    position.makeMove(MOVER, penguin, to);
    const wins = this.survivesRound(turns - 1, need - position.fish[from]);
    position.unmakeMove(MOVER, penguin, from);
    if (wins) proof.prepend(from, move);
    return wins;
  }

  private survivesRound(turns: number, need: number): boolean {
    const { position, upperBound, boxGame, proof, proofTable } = this.context;
    if (boxGame.wins(turns, need, position.seats - 1)) return true;
    if (turns === 1 || !upperBound.mightGain(turns, need, NONE)) return false;
    proofTable.listCandidates(RELAXED, turns, need);
    this.unions[turns].clear();
    const removable = this.removables[position.ply(1, turns)];
    assign(removable, position.bitboards);
    keepOnly(removable, this.reach[turns]);
    if (!this.survivesRemovals(1, turns, need)) return false;
    proof.copy(this.unions[turns].bits, 0);
    return true;
  }

  /**
   * The rest of a round, from this seat on. The removals must hit the zone of every proof, so it is
   * enough to branch on the tiles of one. Their order within a round makes no difference, so a tile
   * that has had its branch is left out of the later ones.
   */
  private survivesRemovals(seat: number, turns: number, need: number): boolean {
    const { position, replyPicker, poller } = this.context;
    const ply = position.ply(seat, turns);
    const mustPlay = this.mustPlays[ply];
    const isLast = seat + 1 === position.seats;

    poller.countNodes(position.words);
    assign(mustPlay, this.removables[ply]);
    const isAnswered = isLast
      ? this.narrowToEveryZone(mustPlay, turns)
      : this.narrowToSmallZone(mustPlay, turns);
    if (!isAnswered && !this.narrowToNewZone(mustPlay, turns, need)) return false;

    if (!isEmpty(mustPlay)) replyPicker.rate(ply, mustPlay, turns, need);
    for (let tile: Tile; (tile = replyPicker.pick(ply, mustPlay)) !== NONE;) {
      remove(mustPlay, tile);
      remove(this.removables[ply], tile);
      if (!isLast) assign(this.removables[ply + 1], this.removables[ply]);
      position.takeTile(tile);
      const wins = isLast
        ? this.narrowToNewZone(mustPlay, turns, need)
        : this.survivesRemovals(seat + 1, turns, need);
      position.restoreTile(tile);
      if (wins) continue;
      replyPicker.recordRefutation(ply, turns, tile);
      return false;
    }
    return true;
  }

  // Each of these keeps only the tiles that lie in some free zones, and says whether there was one.

  private narrowToNewZone(tiles: Bitset, turns: number, need: number): boolean {
    const { proof } = this.context;
    if (!this.moverWins(turns, need)) return false;
    this.narrow(tiles, turns, proof.bits, 0);
    return true;
  }

  private narrowToEveryZone(tiles: Bitset, turns: number): boolean {
    const { position: { bitboards, words }, proofTable, poller } = this.context;
    const { data } = proofTable;
    const candidates = proofTable.candidates[turns];
    let isFound = false;
    let index = 0;
    for (; index < candidates.count; index++) {
      const row = candidates.rows[index];
      if (!liesWithin(data, row, bitboards, words)) continue;
      if (isFound && !hasTileOutside(tiles, data, row)) continue;
      this.narrow(tiles, turns, data, row);
      candidates.promote(index);
      isFound = true;
      if (isEmpty(tiles)) break;
    }
    poller.countNodes((index * words) >> 6);
    return isFound;
  }

  private narrowToSmallZone(tiles: Bitset, turns: number): boolean {
    const { position: { bitboards, words }, proofTable } = this.context;
    const { data } = proofTable;
    const { rows, count } = proofTable.candidates[turns];
    let best = NONE;
    let leastShared = 0;
    for (let index = 0, left = ZONES_COMPARED; index < count && left > 0; index++) {
      const row = rows[index];
      if (!liesWithin(data, row, bitboards, words)) continue;
      left--;
      let shared = 0;
      for (let word = 0; word < words; word++) shared += popcount(tiles[word] & data[row + word]);
      if (best !== NONE && shared >= leastShared) continue;
      best = row;
      leastShared = shared;
    }
    if (best !== NONE) this.narrow(tiles, turns, data, best);
    return best !== NONE;
  }

  private narrow(tiles: Bitset, turns: number, source: Int32Array, at: number): void {
    for (let word = 0; word < tiles.length; word++) tiles[word] &= source[at + word];
    this.unions[turns].merge(source, at);
  }
}

function hasTileOutside(tiles: Bitset, source: Int32Array, at: number): boolean {
  for (let word = 0; word < tiles.length; word++) {
    if ((tiles[word] & ~source[at + word]) !== 0) return true;
  }
  return false;
}

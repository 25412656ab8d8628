import { type Bitset, clear, keepOnly, makeSets, remove } from './bitset.js';
import type { SearchContext } from './context.js';
import { DIRECTION_COUNT, NONE, type Tile } from './grid.js';
import { LowerBoundSearch } from './lower-bound.js';
import { destinationOf, directionOf, type PackedMove } from './move.js';
import { MovePicker } from './movepick.js';
import { type MaximinPosition, MOVER } from './position.js';
import { ReplyPicker } from './replypick.js';
import type { StopPoller } from './stop-poller.js';
import { TranspositionTable } from './tt.js';
import type { UpperBoundSearch } from './upper-bound.js';

/**
 * A null-window search of the real game: is the mover sure of `need` fish in `turns` more turns? To
 * "win" here is to gain that many. The upper bound can answer no and the lower bound can answer
 * yes, so the opponents' real moves are played only where neither does.
 */
export class ExactSearch {
  private readonly context: SearchContext;
  private readonly tt: TranspositionTable;
  /** For each ply, the destinations of the opponent that are not yet answered. */
  private readonly untried: Bitset[];
  private lowerBound: LowerBoundSearch | undefined;

  constructor(
    position: MaximinPosition,
    upperBound: UpperBoundSearch,
    poller: StopPoller,
    depth: number,
  ) {
    const plies = position.plies(depth);
    // The root has its own moves and the last turn needs none, so depth 2 never asks for any.
    const movePicker = new MovePicker(position, upperBound, depth > 2 ? depth : 0);
    const replyPicker = new ReplyPicker(position, plies);
    this.context = { depth, position, upperBound, poller, movePicker, replyPicker };
    this.tt = new TranspositionTable(position.bitboards, position.bitboards.length);
    this.untried = makeSets(plies, position.words);
  }

  /** Whether a turn that begins with this move of the mover makes sure of `need` fish. */
  winsBy(move: PackedMove, turns: number, need: number): boolean {
    const { position } = this.context;
    const to = destinationOf(move);
    const penguin = position.penguinBehind(MOVER, to, directionOf(move));
    const from = position.penguins[penguin];
    const rest = need - position.fish[from];
    if (rest <= 0 || turns === 1) return rest <= 0;

    position.makeMove(MOVER, penguin, to);
    const wins = this.winsAfter(MOVER, turns - 1, rest);
    position.unmakeMove(MOVER, penguin, from);
    return wins;
  }

  private winsAfter(seat: number, turns: number, need: number): boolean {
    const isMoverNext = seat + 1 === this.context.position.seats;
    return isMoverNext ? this.moverWins(turns, need) : this.survives(seat + 1, turns, need);
  }

  /** The mover's turn: whether one of its moves wins. */
  private moverWins(turns: number, need: number): boolean {
    const { position, upperBound, movePicker } = this.context;
    if (position.findMoverTile(need, 1) !== NONE) return true;
    if (turns === 1 || !upperBound.mightGain(turns, need, NONE)) return false;
    const known = this.tt.probe(turns, need);
    if (known !== undefined) return known;

    let move = movePicker.killer(turns);
    if (move === NONE || !this.winsBy(move, turns, need)) {
      movePicker.generate(turns, need, move, false);
      do {
        move = movePicker.pickNext(turns);
      } while (move !== NONE && !this.winsBy(move, turns, need));
    }
    if (move !== NONE) movePicker.recordWin(turns, move);
    this.tt.store(turns, need, move !== NONE);
    return move !== NONE;
  }

  /** An opponent's turn: whether the mover wins against every move of this seat. */
  private survives(seat: number, turns: number, need: number): boolean {
    const { position, upperBound, replyPicker, poller } = this.context;
    poller.countNodes(position.words);
    // Each opponent still to move can close one exit at most.
    if (position.findMoverTile(need, position.seats - seat + 1) !== NONE) return true;

    const ply = position.ply(seat, turns);
    const untried = this.untried[ply];
    clear(untried);
    if (!position.addDestinations(seat, untried)) return this.winsAfter(seat, turns, need);

    // Two guesses refute most nodes, for less than the lower bound costs: the killer move, and
    // taking a tile that the upper bound's plan collects.
    if (!this.survivesLanding(replyPicker.killer(ply, untried), seat, turns, need)) return false;
    if (!upperBound.mightGain(turns, need, NONE)) return false;
    const planTile = replyPicker.pick(ply, upperBound.planTiles, untried);
    return this.survivesLanding(planTile, seat, turns, need)
      && this.survivesRest(seat, turns, need);
  }

  /** Answers the untried moves: many at once by a lower-bound proof, and otherwise one by one. */
  private survivesRest(seat: number, turns: number, need: number): boolean {
    const { position, replyPicker } = this.context;
    const ply = position.ply(seat, turns);
    const untried = this.untried[ply];
    const lowerBound = this.winningLowerBound(seat, turns, need);
    if (lowerBound) keepOnly(untried, lowerBound.proof);

    for (let tile: Tile; (tile = replyPicker.pick(ply, untried, untried)) !== NONE;) {
      if (lowerBound?.winsWithout(tile, seat, turns, need)) {
        keepOnly(untried, lowerBound.proof);
      } else if (!this.survivesLanding(tile, seat, turns, need)) {
        return false;
      } else {
        // The search below replaced the opponents' reach with that of a deeper position.
        lowerBound?.relaxOpponents(seat, turns);
      }
    }
    return true;
  }

  /** The lower-bound search from here, if the mover wins it when this opponent takes nothing. */
  private winningLowerBound(
    seat: number,
    turns: number,
    need: number,
  ): LowerBoundSearch | undefined {
    // Playing out the opponents' very last move is quicker than working out their reach.
    if (turns === 1 && seat + 1 === this.context.position.seats) return undefined;
    const lowerBound = (this.lowerBound ??= new LowerBoundSearch(this.context));
    lowerBound.relaxOpponents(seat, turns);
    return lowerBound.winsWithout(NONE, seat, turns, need) ? lowerBound : undefined;
  }

  /** Plays every move of this opponent that ends on `to`, and counts the tile as tried. */
  private survivesLanding(to: Tile, seat: number, turns: number, need: number): boolean {
    if (to === NONE) return true;
    const { position, replyPicker } = this.context;
    const ply = position.ply(seat, turns);
    remove(this.untried[ply], to);

    for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
      const penguin = position.penguinBehind(seat, to, direction);
      if (penguin === NONE) continue;
      const from = position.penguins[penguin];
      position.makeMove(seat, penguin, to);
      const wins = this.winsAfter(seat, turns, need);
      position.unmakeMove(seat, penguin, from);
      if (!wins) {
        replyPicker.recordRefutation(ply, turns, to);
        return false;
      }
    }
    return true;
  }
}

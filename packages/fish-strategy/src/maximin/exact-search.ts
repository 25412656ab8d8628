import { type Bits, clear, keepOnly, makeSets, remove } from './bitset.js';
import { Candidates, destinationOf, directionOf, type Step } from './movepick.js';
import type { Context } from './context.js';
import { GhostGame } from './lower-bound.js';
import { NONE, SIDES, type Tile } from './grid.js';
import { type Ice, MOVER } from './position.js';
import type { Solo } from './upper-bound.js';
import { Table } from './tt.js';
import { Threats } from './replypick.js';
import type { Watchdog } from './stop-poller.js';

/**
 * Answers "is the mover sure of `need` fish in `turns` more turns?" in the real game. `Solo` can
 * say no and the ghost game can say yes; real moves are played only where neither does.
 */
export class ExactSearch {
  private readonly context: Context;
  private readonly table: Table;
  /** For each ply, the destinations of the opponent that are not yet answered. */
  private readonly untried: Bits[];
  private ghosts: GhostGame | undefined;

  constructor(ice: Ice, solo: Solo, watchdog: Watchdog, depth: number) {
    const plies = ice.plies(depth);
    // The root has its own moves and the last turn needs none, so depth 2 never asks for any.
    const candidates = new Candidates(ice, solo, depth > 2 ? depth : 0);
    this.context = { depth, ice, solo, watchdog, candidates, threats: new Threats(ice, plies) };
    this.table = new Table(ice.facts, ice.facts.length);
    this.untried = makeSets(plies, ice.words);
  }

  /** Whether a turn that begins with this move of the mover makes sure of `need` fish. */
  winsBy(step: Step, turns: number, need: number): boolean {
    const { ice } = this.context;
    const to = destinationOf(step);
    const penguin = ice.penguinBehind(MOVER, to, directionOf(step));
    const from = ice.penguins[penguin];
    const rest = need - ice.fish[from];
    if (rest <= 0 || turns === 1) return rest <= 0;

    ice.move(MOVER, penguin, to);
    const wins = this.winsAfter(MOVER, turns - 1, rest);
    ice.undoMove(MOVER, penguin, from);
    return wins;
  }

  private winsAfter(seat: number, turns: number, need: number): boolean {
    const isMoverNext = seat + 1 === this.context.ice.seats;
    return isMoverNext ? this.moverWins(turns, need) : this.survives(seat + 1, turns, need);
  }

  private moverWins(turns: number, need: number): boolean {
    const { ice, solo, candidates } = this.context;
    if (ice.richPenguin(need, 1) !== NONE) return true;
    if (turns === 1 || !solo.mightGain(turns, need, NONE)) return false;
    const known = this.table.lookUp(turns, need);
    if (known !== undefined) return known;

    let step = candidates.killer(turns);
    if (step === NONE || !this.winsBy(step, turns, need)) {
      candidates.list(turns, need, step, false);
      do step = candidates.next(turns); while (step !== NONE && !this.winsBy(step, turns, need));
    }
    if (step !== NONE) candidates.noteWin(turns, step);
    this.table.record(turns, need, step !== NONE);
    return step !== NONE;
  }

  /** An opponent's turn. */
  private survives(seat: number, turns: number, need: number): boolean {
    const { ice, solo, threats, watchdog } = this.context;
    watchdog.spend(ice.words);
    // Each opponent still to move can close one exit at most.
    if (ice.richPenguin(need, ice.seats - seat + 1) !== NONE) return true;

    const ply = ice.ply(seat, turns);
    const untried = this.untried[ply];
    clear(untried);
    if (!ice.addDestinations(seat, untried)) return this.winsAfter(seat, turns, need);

    // Most nodes are refuted by one of two guesses, which is cheaper than asking the ghosts.
    if (!this.survivesLanding(threats.killer(ply, untried), seat, turns, need)) return false;
    if (!solo.mightGain(turns, need, NONE)) return false;
    const target = threats.worst(ply, solo.targets, untried);
    return this.survivesLanding(target, seat, turns, need) && this.survivesRest(seat, turns, need);
  }

  /** Answers the untried moves: in bulk by ghost proofs, and one by one where those fail. */
  private survivesRest(seat: number, turns: number, need: number): boolean {
    const { ice, threats } = this.context;
    const ply = ice.ply(seat, turns);
    const untried = this.untried[ply];
    const ghosts = this.beatenGhosts(seat, turns, need);
    if (ghosts) keepOnly(untried, ghosts.proof);

    for (let tile: Tile; (tile = threats.worst(ply, untried, untried)) !== NONE;) {
      if (ghosts?.winsWithout(tile, seat, turns, need)) {
        keepOnly(untried, ghosts.proof);
      } else if (!this.survivesLanding(tile, seat, turns, need)) {
        return false;
      } else {
        // The search below summoned ghosts of its own.
        ghosts?.summon(seat, turns);
      }
    }
    return true;
  }

  /** The ghosts of this position, if the mover beats them when this opponent takes nothing. */
  private beatenGhosts(seat: number, turns: number, need: number): GhostGame | undefined {
    // The opponents' very last move is quicker to play out than to survey.
    if (turns === 1 && seat + 1 === this.context.ice.seats) return undefined;
    const ghosts = (this.ghosts ??= new GhostGame(this.context));
    ghosts.summon(seat, turns);
    return ghosts.winsWithout(NONE, seat, turns, need) ? ghosts : undefined;
  }

  /** Plays every move of this opponent that ends on `to`, and counts the tile as tried. */
  private survivesLanding(to: Tile, seat: number, turns: number, need: number): boolean {
    if (to === NONE) return true;
    const { ice, threats } = this.context;
    const ply = ice.ply(seat, turns);
    remove(this.untried[ply], to);

    for (let direction = 0; direction < SIDES; direction++) {
      const penguin = ice.penguinBehind(seat, to, direction);
      if (penguin === NONE) continue;
      const from = ice.penguins[penguin];
      ice.move(seat, penguin, to);
      const wins = this.winsAfter(seat, turns, need);
      ice.undoMove(seat, penguin, from);
      if (!wins) {
        threats.noteRefutation(ply, turns, to);
        return false;
      }
    }
    return true;
  }
}

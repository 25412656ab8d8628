import { positionCount } from '../level/switches.js';
import { cutOf, type ResolvedWire } from '../level/wiring.js';
import type { Puzzle } from './puzzle.js';

/**
 * A rod with so few blockers is looked at again whenever one goes. That is cheap, and it sets the
 * order of the solver's clicks, on which the campaign's difficulties rest.
 */
const FEW_BLOCKERS = 8;

/** A puzzle that is played in place. It knows which buttons a change affects. */
export class Position {
  readonly isGone: boolean[];
  readonly positions: number[];
  /** For each rod, its blockers that are not gone. */
  private readonly blockers: Set<number>[];
  /** For each rod, the rods that it is in the way of. */
  private readonly blocked: number[][];
  /** For each rod, the most wires that one of its buttons has. */
  private readonly widestFork: number[];

  constructor(private readonly puzzle: Puzzle) {
    this.isGone = [...puzzle.isGone];
    this.positions = [...puzzle.positions];
    this.blockers = puzzle.blockers.map((rods) => new Set(rods));
    this.blocked = puzzle.blockers.map(() => []);
    puzzle.blockers.forEach((blockers, rod) => {
      for (const other of [...blockers, ...puzzle.conflicts[rod]]) this.blocked[other].push(rod);
    });
    this.widestFork = puzzle.buttonsOf.rods.map((buttons) =>
      buttons.reduce((most, button) => Math.max(most, puzzle.buttons[button].wires.length), 0)
    );
  }

  liveWires(button: number): ResolvedWire[] {
    return this.puzzle.buttons[button].wires.filter(({ rod }) => !this.isGone[rod]);
  }

  /** The rods that these wires conduct to. */
  releasedBy(wires: readonly ResolvedWire[]): Set<number> {
    return new Set(wires.filter((wire) => !cutOf(wire, this.positions)).map(({ rod }) => rod));
  }

  isBlockedOnlyBy(rod: number, others: ReadonlySet<number>): boolean {
    for (const blocker of this.blockers[rod]) if (!others.has(blocker)) return false;
    return true;
  }

  /** Whether these rods can be released together, with every other rod standing still. */
  isSafe(released: ReadonlySet<number>): boolean {
    for (const rod of released) {
      if (!this.isBlockedOnlyBy(rod, released)) return false;
      if (this.puzzle.conflicts[rod].some((other) => released.has(other))) return false;
    }
    return true;
  }

  /** Clicks each of these switches, or with a step of -1 takes those clicks back. */
  turn(switches: readonly number[], step = 1): void {
    for (const index of switches) {
      const count = positionCount(this.puzzle.model.switches[index]);
      this.positions[index] = (this.positions[index] + count + step) % count;
    }
  }

  remove(rods: readonly number[]): void {
    for (const rod of rods) {
      this.isGone[rod] = true;
      for (const other of this.blocked[rod]) this.blockers[other].delete(rod);
    }
  }

  /**
   * The buttons that may act differently now that these were turned and removed. Looking at only
   * them keeps large levels linear.
   */
  affectedButtons(switches: readonly number[], removed: readonly number[]): Set<number> {
    const { buttonsOf } = this.puzzle;
    // A rod with more blockers than any of its buttons has wires is as stuck as before.
    const mayBeFree = (rod: number): boolean =>
      this.blockers[rod].size <= Math.max(FEW_BLOCKERS, this.widestFork[rod]);
    const rods = new Set(removed.flatMap((rod) => [rod, ...this.blocked[rod].filter(mayBeFree)]));
    return new Set([
      ...switches.flatMap((index) => buttonsOf.switches[index]),
      ...[...rods].flatMap((rod) => buttonsOf.rods[rod]),
    ]);
  }
}

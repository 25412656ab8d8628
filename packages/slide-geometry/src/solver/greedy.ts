import { type Line, turned } from '../level/level.js';
import { cutOf, type Gate, type ResolvedWire } from '../level/wiring.js';
import { type Click, isSafe, type Puzzle } from './puzzle.js';

/** A safe click of a button, after turning some disconnectors. */
interface Option {
  readonly turns: readonly number[];
  readonly rods: ReadonlySet<number>;
}

/**
 * Makes, again and again, the safe click that needs the fewest turns first. No safe click spoils
 * a level, so it clears every level that can be cleared. Each of its turns brings that cheapest
 * click one nearer, so hints taken from it never go round in circles.
 */
export class Greedy {
  readonly clicks: Click[] = [];
  readonly isGone: boolean[];
  private readonly lines: Line[];
  private readonly options = new Map<number, Option>();
  /** The buttons that have an option, by its number of turns. */
  private readonly byTurns: Set<number>[] = [];
  /** For each rod, the rods that it is in the way of. */
  private readonly blocked: number[][];

  constructor(private readonly puzzle: Puzzle, private readonly checkStop: () => void) {
    this.isGone = [...puzzle.isGone];
    this.lines = [...puzzle.lines];
    this.blocked = puzzle.blockers.map(() => []);
    puzzle.blockers.forEach((blockers, rod) => {
      for (const other of [...blockers, ...puzzle.conflicts[rod]]) this.blocked[other].push(rod);
    });
  }

  /** Plays until the level is clear or no click is safe. */
  run(): this {
    for (const button of this.puzzle.model.wiresOf.buttons.keys()) this.review(button);
    for (;;) {
      const button = this.byTurns.find((buttons) => buttons.size > 0)?.values().next().value;
      const option = button === undefined ? undefined : this.options.get(button);
      if (button === undefined || !option) return this;
      this.take(button, option);
    }
  }

  private take(button: number, { turns, rods }: Option): void {
    const { wiresOf } = this.puzzle.model;
    this.turn(turns);
    for (const index of turns) this.clicks.push({ kind: 'disconnectors', index });
    this.clicks.push({ kind: 'buttons', index: button });
    for (const rod of rods) this.isGone[rod] = true;

    // Only buttons near the change are looked at again, which keeps large levels linear.
    const affected = [
      ...turns.flatMap((disconnector) => wiresOf.disconnectors[disconnector]),
      ...[...rods].flatMap((rod) => [rod, ...this.blocked[rod]]).flatMap((rod) =>
        wiresOf.rods[rod]
      ),
    ];
    for (const stale of new Set(affected.map((wire) => wire.button))) this.review(stale);
  }

  private review(button: number): void {
    this.checkStop();
    const old = this.options.get(button);
    if (old) this.byTurns[old.turns.length].delete(button);
    this.options.delete(button);

    const wires = this.puzzle.model.wiresOf.buttons[button].filter(({ rod }) => !this.isGone[rod]);
    const option = this.cheapestOption(wires);
    if (!option) return;
    this.options.set(button, option);
    while (this.byTurns.length <= option.turns.length) this.byTurns.push(new Set());
    this.byTurns[option.turns.length].add(button);
  }

  private cheapestOption(wires: readonly ResolvedWire[]): Option | undefined {
    // A rod that is blocked by one that this button cannot release rules out every setting.
    const own = new Set(wires.map(({ rod }) => rod));
    const mightGo = (rod: number): boolean =>
      this.puzzle.blockers[rod].every((other) => this.isGone[other] || own.has(other));
    if (![...own].some(mightGo)) return undefined;

    // Some wire must be mended, which takes a least number of turns. Only a fork has any to cut.
    const cuts = wires.map(({ gates }) =>
      gates.filter(({ disconnector, line }) => this.lines[disconnector] !== line)
    );
    const useful = wires.length === 1 ? cuts[0] : wires.flatMap((wire) => wire.gates);
    const gates = disconnectorsOf(useful);
    const fewest = cuts.reduce(
      (least, cut) => Math.min(least, disconnectorsOf(cut).length),
      Infinity,
    );
    for (let count = fewest; count <= gates.length; count++) {
      this.checkStop();
      let best: Option | undefined;
      for (const turns of subsets(gates, count)) {
        this.turn(turns);
        const rods = new Set(
          wires.filter((wire) => !cutOf(wire, this.lines)).map(({ rod }) => rod),
        );
        this.turn(turns);
        if (rods.size > (best?.rods.size ?? 0) && isSafe(this.puzzle, rods, this.isGone)) {
          best = { turns, rods };
        }
      }
      if (best) return best;
    }
    return undefined;
  }

  private turn(disconnectors: readonly number[]): void {
    for (const index of disconnectors) this.lines[index] = turned(this.lines[index]);
  }
}

function disconnectorsOf(gates: readonly Gate[]): number[] {
  return [...new Set(gates.map(({ disconnector }) => disconnector))];
}

function* subsets(items: readonly number[], size: number, start = 0): Generator<number[]> {
  if (size === 0) {
    yield [];
    return;
  }
  for (let first = start; first + size <= items.length; first++) {
    for (const rest of subsets(items, size - 1, first + 1)) yield [items[first], ...rest];
  }
}

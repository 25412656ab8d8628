import type { Gate, ResolvedWire } from '../level/wiring.js';
import type { CheckStop } from '../stopping.js';
import { Position } from './position.js';
import type { Click, Puzzle } from './puzzle.js';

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
  readonly isGone: readonly boolean[];
  private readonly position: Position;
  private readonly options = new Map<number, Option>();
  /** The buttons that have an option, by its number of turns. */
  private readonly byTurns: Set<number>[] = [];

  constructor(private readonly puzzle: Puzzle, private readonly checkStop: CheckStop) {
    this.position = new Position(puzzle);
    this.isGone = this.position.isGone;
  }

  /** Plays until the level is clear or no click is safe. */
  run(): this {
    for (const button of this.puzzle.buttons.keys()) this.review(button);
    for (;;) {
      const button = this.byTurns.find((buttons) => buttons.size > 0)?.values().next().value;
      const option = button === undefined ? undefined : this.options.get(button);
      if (button === undefined || !option) return this;
      this.take(button, option);
    }
  }

  private take(button: number, { turns, rods }: Option): void {
    for (const index of turns) this.clicks.push({ kind: 'disconnectors', index });
    this.clicks.push({ kind: 'buttons', index: button });
    this.position.turn(turns);
    this.position.remove([...rods]);
    for (const stale of this.position.affectedButtons(turns, [...rods])) this.review(stale);
  }

  private review(button: number): void {
    this.checkStop();
    const old = this.options.get(button);
    if (old) this.byTurns[old.turns.length].delete(button);
    this.options.delete(button);

    const option = this.cheapestOption(this.position.liveWires(button));
    if (!option) return;
    this.options.set(button, option);
    while (this.byTurns.length <= option.turns.length) this.byTurns.push(new Set());
    this.byTurns[option.turns.length].add(button);
  }

  private cheapestOption(wires: readonly ResolvedWire[]): Option | undefined {
    const { position } = this;
    // A rod that is blocked by one that this button cannot release rules out every setting.
    const own = new Set(wires.map(({ rod }) => rod));
    if (![...own].some((rod) => position.isBlockedOnlyBy(rod, own))) return undefined;

    // Some wire must be mended, which takes a least number of turns. Only a fork has any to cut.
    const cuts = wires.map(({ gates }) =>
      gates.filter(({ disconnector, line }) => position.lines[disconnector] !== line)
    );
    const useful = wires.length === 1 ? cuts[0] : wires.flatMap((wire) => wire.gates);
    const gates = disconnectorsOf(useful);
    const fewest = cuts.reduce(
      (least, cut) => Math.min(least, disconnectorsOf(cut).length),
      Infinity,
    );
    for (let count = fewest; count <= gates.length; count++) {
      let best: Option | undefined;
      for (const turns of subsets(gates, count)) {
        this.checkStop();
        position.turn(turns);
        const rods = position.releasedBy(wires);
        position.turn(turns);
        if (rods.size > (best?.rods.size ?? 0) && position.isSafe(rods)) best = { turns, rods };
      }
      if (best) return best;
    }
    return undefined;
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

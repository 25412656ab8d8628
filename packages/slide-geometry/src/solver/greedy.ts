import { type Gate, isOpen, mergedGates, positionCount } from '../level/switches.js';
import type { ResolvedWire } from '../level/wiring.js';
import type { CheckStop } from '../stopping.js';
import { Position } from './position.js';
import type { Click, Puzzle } from './puzzle.js';

/** A safe click of a button, after turning some switches. */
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
    for (const index of turns) this.clicks.push({ kind: 'switches', index });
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
    const gates = wires.map((wire) => mergedGates(wire.gates));
    const fewest = gates.reduce(
      (least, own) => Math.min(least, own.reduce((sum, gate) => sum + this.turnsToOpen(gate), 0)),
      Infinity,
    );
    const useful = wires.length === 1
      ? gates[0].filter((gate) => !isOpen(gate, position.positions))
      : gates.flat();
    const clicks = [...new Set(useful.map((gate) => gate.switch))].flatMap((index) =>
      new Array<number>(positionCount(this.puzzle.model.switches[index]) - 1).fill(index)
    );
    for (let count = fewest; count <= clicks.length; count++) {
      let best: Option | undefined;
      for (const turns of subsets(clicks, count)) {
        this.checkStop();
        position.turn(turns);
        const rods = position.releasedBy(wires);
        position.turn(turns, -1);
        if (rods.size > (best?.rods.size ?? 0) && position.isSafe(rods)) best = { turns, rods };
      }
      if (best) return best;
    }
    return undefined;
  }

  private turnsToOpen({ switch: index, passes }: Gate): number {
    const count = positionCount(this.puzzle.model.switches[index]);
    for (let turns = 0; turns < count; turns++) {
      if (passes & (1 << (this.position.positions[index] + turns) % count)) return turns;
    }
    return Infinity;
  }
}

/** Equal items must stand together, and count as the same. */
function* subsets(items: readonly number[], size: number, start = 0): Generator<number[]> {
  if (size === 0) {
    yield [];
    return;
  }
  for (let first = start; first + size <= items.length; first++) {
    if (first > start && items[first] === items[first - 1]) continue;
    for (const rest of subsets(items, size - 1, first + 1)) yield [items[first], ...rest];
  }
}

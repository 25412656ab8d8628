// Rods and disconnectors are bits here. A setting is the set of disconnectors that were turned.
import { turned } from '../level/level.js';
import { cutOf } from '../level/wiring.js';
import { isAnyLive } from '../play/play.js';
import type { CheckStop } from '../stopping.js';
import type { Click, Puzzle } from './puzzle.js';

const MOST_RODS = 16;
const MOST_DISCONNECTORS = 8;
const UNSOLVABLE = 250;

/** What a button releases, and the settings in which it does. */
interface Release {
  readonly button: number;
  readonly rods: number;
  readonly settings: number[];
}

/** A shortest solution of a solvable puzzle, unless too much of it is left for that. */
export function fewestClicks(puzzle: Puzzle, checkStop: CheckStop): Click[] | undefined {
  const { isGone, model } = puzzle;
  const rods = [...isGone.keys()].filter((rod) => !isGone[rod]);
  const gates = [...puzzle.lines.keys()].filter((gate) =>
    isAnyLive(model.wiresOf.disconnectors[gate], isGone)
  );
  if (rods.length > MOST_RODS || gates.length > MOST_DISCONNECTORS) return undefined;
  return new Search(puzzle, rods, gates, checkStop).solve();
}

/** Dynamic programming over the rods that are left, for all settings at once. */
class Search {
  private readonly bitOf: ReadonlyMap<number, number>;
  private readonly releases: Release[];
  private readonly blockers: number[];
  private readonly conflicts: number[];
  private readonly costs = new Map<number, Uint8Array>();

  constructor(
    puzzle: Puzzle,
    private readonly rods: readonly number[],
    private readonly gates: readonly number[],
    private readonly checkStop: CheckStop,
  ) {
    this.bitOf = new Map(rods.map((rod, bit) => [rod, 1 << bit]));
    this.blockers = rods.map((rod) => this.bitsOf(puzzle.blockers[rod]));
    this.conflicts = rods.map((rod) => this.bitsOf(puzzle.conflicts[rod]));
    this.releases = this.findReleases(puzzle);
    this.costs.set(0, new Uint8Array(2 ** gates.length));
  }

  solve(): Click[] {
    const clicks: Click[] = [];
    for (let left = 2 ** this.rods.length - 1, setting = 0; left !== 0;) {
      const costs = this.costsOf(left);
      const rest = costs[setting] - 1;
      const release = this.releases.find(({ rods, settings }) =>
        settings.includes(setting) && this.isSafe(rods & left, left)
        && this.costsOf(left & ~rods)[setting] === rest
      );
      if (release) {
        clicks.push({ kind: 'buttons', index: release.button });
        left &= ~release.rods;
      } else {
        const bit = this.gates.findIndex((_, gate) => costs[setting ^ (1 << gate)] === rest);
        clicks.push({ kind: 'disconnectors', index: this.gates[bit] });
        setting ^= 1 << bit;
      }
    }
    return clicks;
  }

  /** For each setting, the fewest clicks that clear these rods. */
  private costsOf(left: number): Uint8Array {
    const known = this.costs.get(left);
    if (known) return known;
    this.checkStop();

    const costs = new Uint8Array(2 ** this.gates.length).fill(UNSOLVABLE);
    for (const { rods, settings } of this.releases) {
      if (!this.isSafe(rods & left, left)) continue;
      const after = this.costsOf(left & ~rods);
      for (const setting of settings) costs[setting] = Math.min(costs[setting], after[setting] + 1);
    }
    // Turns may come first. They are independent, so one pass for each disconnector is enough.
    for (let bit = 1; bit < costs.length; bit *= 2) {
      for (let setting = 0; setting < costs.length; setting++) {
        costs[setting] = Math.min(costs[setting], costs[setting ^ bit] + 1);
      }
    }
    this.costs.set(left, costs);
    return costs;
  }

  private isSafe(released: number, left: number): boolean {
    for (let rest = released; rest !== 0; rest &= rest - 1) {
      const rod = 31 - Math.clz32(rest & -rest);
      if ((this.blockers[rod] & left & ~released) !== 0 || (this.conflicts[rod] & released) !== 0) {
        return false;
      }
    }
    return released !== 0;
  }

  private findReleases({ buttons, lines }: Puzzle): Release[] {
    const releases = new Map<string, Release>();
    const now = [...lines];
    for (let setting = 0; setting < 2 ** this.gates.length; setting++) {
      this.gates.forEach((gate, bit) => {
        now[gate] = (setting >> bit) & 1 ? turned(lines[gate]) : lines[gate];
      });
      // Of buttons that release the same rods, one is enough.
      const seen = new Set([0]);
      buttons.forEach(({ wires }, button) => {
        if (wires.length === 0) return;
        this.checkStop();
        const rods = this.bitsOf(wires.filter((wire) => !cutOf(wire, now)).map(({ rod }) => rod));
        if (seen.has(rods)) return;
        seen.add(rods);
        const release = releases.get(`${button} ${rods}`) ?? { button, rods, settings: [] };
        releases.set(`${button} ${rods}`, release);
        release.settings.push(setting);
      });
    }
    return [...releases.values()];
  }

  private bitsOf(rods: readonly number[]): number {
    return rods.reduce((bits, rod) => bits | (this.bitOf.get(rod) ?? 0), 0);
  }
}

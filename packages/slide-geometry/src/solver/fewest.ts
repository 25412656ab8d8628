// Rods are bits here. A setting has a field of bits for each live switch, which counts its clicks.
import { positionCount } from '../level/switches.js';
import { cutOf } from '../level/wiring.js';
import { isAnyLive } from '../play/play.js';
import type { CheckStop } from '../stopping.js';
import type { Click, Puzzle } from './puzzle.js';

const MOST_RODS = 16;
const MOST_SWITCHES = 8;
const MOST_SETTINGS = 4096;
/** Sets of rods times settings. */
const MOST_STATES = 2 ** 24;
const UNSOLVABLE = 250;

/** Where a switch is in a setting. */
interface Field {
  readonly switch: number;
  /** Its lowest bit. */
  readonly unit: number;
  readonly positions: number;
}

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
  let settings = 1;
  const fields = model.switches.flatMap((part, index): Field[] => {
    if (!isAnyLive(model.wiresOf.switches[index], isGone)) return [];
    const field = { switch: index, unit: settings, positions: positionCount(part) };
    settings *= field.positions;
    return [field];
  });
  const isSmall = rods.length <= MOST_RODS && fields.length <= MOST_SWITCHES
    && settings <= Math.min(MOST_SETTINGS, MOST_STATES / 2 ** rods.length);
  return isSmall ? new Search(puzzle, rods, fields, settings, checkStop).solve() : undefined;
}

function afterClick(setting: number, { unit, positions }: Field): number {
  const mask = unit * (positions - 1);
  return (setting & ~mask) | ((setting + unit) & mask);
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
    private readonly fields: readonly Field[],
    private readonly settings: number,
    private readonly checkStop: CheckStop,
  ) {
    this.bitOf = new Map(rods.map((rod, bit) => [rod, 1 << bit]));
    this.blockers = rods.map((rod) => this.bitsOf(puzzle.blockers[rod]));
    this.conflicts = rods.map((rod) => this.bitsOf(puzzle.conflicts[rod]));
    this.releases = this.findReleases(puzzle);
    this.costs.set(0, new Uint8Array(settings));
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
        const [field] = this.fields.filter((each) => costs[afterClick(setting, each)] === rest);
        clicks.push({ kind: 'switches', index: field.switch });
        setting = afterClick(setting, field);
      }
    }
    return clicks;
  }

  /** For each setting, the fewest clicks that clear these rods. */
  private costsOf(left: number): Uint8Array {
    const known = this.costs.get(left);
    if (known) return known;
    this.checkStop();

    const costs = new Uint8Array(this.settings).fill(UNSOLVABLE);
    for (const { rods, settings } of this.releases) {
      if (!this.isSafe(rods & left, left)) continue;
      const after = this.costsOf(left & ~rods);
      for (const setting of settings) costs[setting] = Math.min(costs[setting], after[setting] + 1);
    }
    // Turns may come first. Switches are independent, so they can be taken one after another.
    for (const field of this.fields) {
      for (let clicks = 1; clicks < field.positions; clicks++) {
        for (let setting = 0; setting < costs.length; setting++) {
          costs[setting] = Math.min(costs[setting], costs[afterClick(setting, field)] + 1);
        }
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

  private findReleases({ buttons, positions }: Puzzle): Release[] {
    const releases = new Map<string, Release>();
    const now = [...positions];
    for (let setting = 0; setting < this.settings; setting++) {
      for (const { switch: index, unit, positions: count } of this.fields) {
        now[index] = (positions[index] + Math.floor(setting / unit)) % count;
      }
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

import { type Line, turned } from '../level/level.js';
import type { Dice } from './dice.js';
import { type ForkKind, forkOptions } from './forks.js';
import type { Recipe } from './recipe.js';
import { type Errand, route } from './router.js';
import { type Node, Sheet } from './sheet.js';
import { type Pin, stopOf } from './tangle.js';

/** A wire as nodes, from its button to its rod's stop. */
export interface Trace {
  readonly pin: Pin;
  readonly path: readonly Node[];
}

/** A button is at the rim unless that would cost this much more wire. */
const INLAND_COST = 36;
const LEAST_STEPS = 3;
/** A wire with a special job must still be easy to follow. */
const BRANCH_BUDGET = 44;
const CROSSING_BUDGET = 56;
/** How many rods are tried for each branch. */
const BRANCH_TRIES = 4;

/** The wires, buttons and disconnectors of a tangle. */
export class Circuit {
  readonly sheet: Sheet;
  readonly traces: Trace[] = [];
  readonly gates: { readonly node: Node; readonly line: Line }[] = [];
  /** How many of the recipe's forks and disconnectors found no room. */
  missing = 0;
  hasTrap = false;
  private readonly unwired: Set<Pin>;
  /** The nodes of the wires that are not part of a fork and have no disconnector. */
  private readonly plain = new Set<Node>();
  private readonly atButton: Errand['ending'];

  constructor(private readonly dice: Dice, pins: readonly Pin[]) {
    this.sheet = new Sheet(pins, pins.length <= 4 ? 3 : 4);
    this.unwired = new Set(pins);
    this.atButton = buttonEnding(dice, this.sheet, pins.length);
  }

  /** Says whether every rod got a wire. */
  build({ tridents, traps, pairs, crossings, switches }: Recipe): boolean {
    const forks = [
      ...new Array<ForkKind[]>(tridents).fill(['cut', 'cut']),
      ...new Array<ForkKind[]>(traps).fill(['cut']),
      ...new Array<ForkKind[]>(pairs).fill(['together']),
    ];
    for (const branches of forks) if (!this.addFork(branches)) return false;

    // Rods far from the rim have the least room, so they go first.
    const rest = [...this.unwired].sort((a, b) => this.inlandness(b) - this.inlandness(a));
    let crossingsLeft = crossings;
    for (const pin of rest) {
      if (crossingsLeft > 0 && this.addCrossingWire(pin)) crossingsLeft--;
      else if (!this.addPlainWire(pin)) return false;
    }
    this.missing += crossingsLeft;
    for (let made = 0; made < switches; made++) {
      if (!this.addGate([...this.plain], turned)) this.missing++;
    }
    return true;
  }

  private addFork(branches: readonly ForkKind[]): boolean {
    const first = forkOptions(this.dice, [...this.unwired], branches[0]).at(0)?.[0];
    if (!first) return false;
    const trunk = this.addTrunk(first, { ending: this.atButton });
    if (!trunk) return false;

    for (const kind of branches) {
      const options = forkOptions(this.dice, [...this.unwired], kind, first).slice(0, BRANCH_TRIES);
      if (!options.some(([, pin]) => this.addBranch(trunk, pin, kind))) this.missing++;
    }
    return true;
  }

  /** A wire that leaves the trunk at a T. Its disconnector starts by conducting: that is the trap. */
  private addBranch(trunk: readonly Node[], pin: Pin, kind: ForkKind): boolean {
    const { sheet } = this;
    const fork = new Set(this.traces.flatMap(({ path }) => (path[0] === trunk[0] ? path : [])));
    const isSpot = (node: Node): boolean =>
      sheet.uses[node] === 'free' && sheet.hasRoomForDisc(node);
    const path = this.find(pin, {
      ending: (node) => (trunk.includes(node) ? 0 : undefined),
      passing: kind === 'cut' ? isSpot : undefined,
      budget: BRANCH_BUDGET,
    });
    if (!path || path.slice(1).some((node) => fork.has(node))) return false;

    this.lay(pin, path, trunk.slice(0, trunk.indexOf(path[0])));
    sheet.uses[path[0]] = 'taken';
    if (kind === 'together') return true;
    if (this.addGate(path, (line) => line)) this.hasTrap = true;
    else this.missing++;
    return true;
  }

  private addPlainWire(pin: Pin): boolean {
    const path = this.addTrunk(pin, { ending: this.atButton });
    for (const node of path ?? []) this.plain.add(node);
    return path !== undefined;
  }

  /** A wire that goes out of its way to cross a plain one, with a disconnector where it does. */
  private addCrossingWire(pin: Pin): boolean {
    const isSpot = (node: Node): boolean => this.plain.has(node) && this.sheet.hasRoomForDisc(node);
    const path = this.addTrunk(pin, {
      ending: this.atButton,
      passing: isSpot,
      budget: CROSSING_BUDGET,
    });
    if (!path) return false;
    const node = path.findLast(isSpot);
    if (node === undefined) this.missing++;
    else this.placeGate(node, this.dice.between(0, 1) === 0 ? 'horizontal' : 'vertical');
    return true;
  }

  private addTrunk(pin: Pin, errand: Errand): Node[] | undefined {
    const path = this.find(pin, errand);
    if (!path) return undefined;
    this.lay(pin, path, []);
    this.sheet.addDisc(path[0]);
    return path;
  }

  /** Puts a disconnector on one of these nodes where a single wire runs straight, if there is room. */
  private addGate(nodes: readonly Node[], lineFor: (wire: Line) => Line): boolean {
    const { sheet } = this;
    const node = this.dice.best(
      nodes.filter((node) => sheet.isCrossable(node) && sheet.hasRoomForDisc(node)),
      100,
      () => 0,
    );
    if (node === undefined) return false;
    this.placeGate(node, lineFor(sheet.uses[node] === 'across' ? 'horizontal' : 'vertical'));
    return true;
  }

  private placeGate(node: Node, line: Line): void {
    this.gates.push({ node, line });
    this.sheet.addDisc(node);
    for (const { path } of this.traces) {
      if (path.includes(node)) { for (const passed of path) this.plain.delete(passed); }
    }
  }

  /** A path from the far end to the rod's stop, which does not cross itself. */
  private find(pin: Pin, errand: Errand): Node[] | undefined {
    const path = route(this.sheet, this.sheet.nodeOf(stopOf(pin)), this.sheet.leadOf(pin), errand);
    return path && new Set(path).size === path.length ? path.reverse() : undefined;
  }

  private lay(pin: Pin, path: readonly Node[], shared: readonly Node[]): void {
    this.sheet.addWire(path);
    // A crossing right at a stop would look like a joint.
    this.sheet.uses[this.sheet.leadOf(pin)] = 'taken';
    this.traces.push({ pin, path: [...shared, ...path] });
    this.unwired.delete(pin);
  }

  private inlandness(pin: Pin): number {
    const { sheet } = this;
    const [column, row] = [sheet.columnOf(sheet.leadOf(pin)), sheet.rowOf(sheet.leadOf(pin))];
    return Math.min(column, row, sheet.columns - 1 - column, sheet.rows - 1 - row);
  }
}

/** Small levels have their buttons in a row along the bottom. Larger ones use more sides. */
function buttonEnding(dice: Dice, sheet: Sheet, rods: number): Errand['ending'] {
  const sides = dice.between(0, 1) === 0 ? [0, sheet.columns - 1] : [sheet.columns - 1, 0];
  const columns = sides.slice(0, rods <= 4 ? 0 : rods <= 10 ? 1 : 2);
  const rows = [sheet.rows - 1, 0].slice(0, rods <= 18 ? 1 : 2);
  return (node, steps) => {
    if (steps < LEAST_STEPS || sheet.uses[node] !== 'free' || !sheet.hasRoomForDisc(node)) {
      return undefined;
    }
    if (!sheet.isOnRim(node)) return INLAND_COST;
    return columns.includes(sheet.columnOf(node)) || rows.includes(sheet.rowOf(node))
      ? 0
      : undefined;
  };
}

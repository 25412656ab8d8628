import { findRoute, type GridNode, isOnBorder, type RouteGoal } from '../../geometry/router.js';
import { type Line, turned } from '../../level/level.js';
import { Board } from './board.js';
import { type ForkKind, forkOptions } from './forks.js';
import type { Random } from '../random.js';
import type { Recipe } from './recipe.js';
import { stopOf, type TreeRod } from './rod-tree.js';

/** A wire as nodes, from its button to its rod's stop. */
export interface RoutedWire {
  readonly rod: TreeRod;
  readonly path: readonly GridNode[];
}

/** A button is at the border unless that would cost this much more wire. */
const OFF_BORDER_COST = 36;
const LEAST_STEPS = 3;
/** A wire with a special job must still be easy to follow. */
const MAX_BRANCH_COST = 44;
const MAX_CROSSING_COST = 56;
/** How many rods are tried for each branch. */
const BRANCH_TRIES = 4;

/** The wires, buttons and disconnectors for a tree of rods. */
export class Wiring {
  readonly board: Board;
  readonly wires: RoutedWire[] = [];
  readonly disconnectors: { readonly node: GridNode; readonly line: Line }[] = [];
  /** How many of the recipe's forks and disconnectors found no room. */
  missing = 0;
  hasUnsafeFork = false;
  private readonly unwired: Set<TreeRod>;
  /** The nodes of the wires that are not part of a fork and have no disconnector. */
  private readonly plain = new Set<GridNode>();
  private readonly buttonCost: RouteGoal['endCost'];

  constructor(private readonly random: Random, rods: readonly TreeRod[]) {
    this.board = new Board(rods, rods.length <= 4 ? 3 : 4);
    this.unwired = new Set(rods);
    this.buttonCost = buttonCost(random, this.board, rods.length);
  }

  /** Says whether every rod got a wire. */
  build({ threeWayForks, unsafeForks, safeForks, crossings, openDisconnectors }: Recipe): boolean {
    const forks = [
      ...new Array<ForkKind[]>(threeWayForks).fill(['cut', 'cut']),
      ...new Array<ForkKind[]>(unsafeForks).fill(['cut']),
      ...new Array<ForkKind[]>(safeForks).fill(['together']),
    ];
    for (const branches of forks) if (!this.addFork(branches)) return false;

    // Rods far from the border have the least room, so they go first.
    const rest = [...this.unwired].sort((a, b) =>
      this.distanceToBorder(b) - this.distanceToBorder(a)
    );
    let crossingsLeft = crossings;
    for (const rod of rest) {
      if (crossingsLeft > 0 && this.addCrossingWire(rod)) crossingsLeft--;
      else if (!this.addPlainWire(rod)) return false;
    }
    this.missing += crossingsLeft;
    for (let made = 0; made < openDisconnectors; made++) {
      if (!this.addDisconnector([...this.plain], turned)) this.missing++;
    }
    return true;
  }

  private addFork(branches: readonly ForkKind[]): boolean {
    const first = forkOptions(this.random, [...this.unwired], branches[0]).at(0)?.[0];
    if (!first) return false;
    const trunk = this.addTrunk(first, { endCost: this.buttonCost });
    if (!trunk) return false;

    for (const kind of branches) {
      const options = forkOptions(this.random, [...this.unwired], kind, first);
      const nearest = options.slice(0, BRANCH_TRIES);
      if (!nearest.some(([, rod]) => this.addBranch(trunk, rod, kind))) this.missing++;
    }
    return true;
  }

  /** A wire that leaves the trunk at a T. Its disconnector starts by conducting, which is unsafe. */
  private addBranch(trunk: readonly GridNode[], rod: TreeRod, kind: ForkKind): boolean {
    const { board } = this;
    const fork = new Set(this.wires.flatMap(({ path }) => (path[0] === trunk[0] ? path : [])));
    const fitsDisconnector = (node: GridNode): boolean =>
      board.states[node] === 'free' && board.hasRoomForDisc(node);
    const path = this.find(rod, {
      endCost: (node) => (trunk.includes(node) ? 0 : undefined),
      through: kind === 'cut' ? fitsDisconnector : undefined,
      maxCost: MAX_BRANCH_COST,
    });
    if (!path || path.slice(1).some((node) => fork.has(node))) return false;

    this.addWire(rod, path, trunk.slice(0, trunk.indexOf(path[0])));
    board.states[path[0]] = 'taken';
    if (kind === 'together') return true;
    if (this.addDisconnector(path, (line) => line)) this.hasUnsafeFork = true;
    else this.missing++;
    return true;
  }

  private addPlainWire(rod: TreeRod): boolean {
    const path = this.addTrunk(rod, { endCost: this.buttonCost });
    for (const node of path ?? []) this.plain.add(node);
    return path !== undefined;
  }

  /** A wire that goes out of its way to cross a plain one, with a disconnector where it does. */
  private addCrossingWire(rod: TreeRod): boolean {
    const fitsDisconnector = (node: GridNode): boolean =>
      this.plain.has(node) && this.board.hasRoomForDisc(node);
    const path = this.addTrunk(rod, {
      endCost: this.buttonCost,
      through: fitsDisconnector,
      maxCost: MAX_CROSSING_COST,
    });
    if (!path) return false;
    const node = path.findLast(fitsDisconnector);
    if (node === undefined) this.missing++;
    else this.placeDisconnector(node, this.random.between(0, 1) === 0 ? 'horizontal' : 'vertical');
    return true;
  }

  private addTrunk(rod: TreeRod, goal: RouteGoal): GridNode[] | undefined {
    const path = this.find(rod, goal);
    if (!path) return undefined;
    this.addWire(rod, path, []);
    this.board.addDisc(path[0]);
    return path;
  }

  /** Puts a disconnector on one of these nodes where a single wire runs straight, if there is room. */
  private addDisconnector(nodes: readonly GridNode[], lineFor: (wire: Line) => Line): boolean {
    const { board } = this;
    const node = this.random.pickCheapest(
      nodes.filter((node) => board.isCrossable(node) && board.hasRoomForDisc(node)),
      100,
      () => 0,
    );
    if (node === undefined) return false;
    this.placeDisconnector(
      node,
      lineFor(board.states[node] === 'horizontal' ? 'horizontal' : 'vertical'),
    );
    return true;
  }

  private placeDisconnector(node: GridNode, line: Line): void {
    this.disconnectors.push({ node, line });
    this.board.addDisc(node);
    for (const { path } of this.wires) {
      if (path.includes(node)) { for (const passed of path) this.plain.delete(passed); }
    }
  }

  /** A path from the far end to the rod's stop, which does not cross itself. */
  private find(rod: TreeRod, goal: RouteGoal): GridNode[] | undefined {
    const { board } = this;
    const path = findRoute(board, board.nodeOf(stopOf(rod)), board.leadOf(rod), goal);
    return path && new Set(path).size === path.length ? path.reverse() : undefined;
  }

  private addWire(rod: TreeRod, path: readonly GridNode[], shared: readonly GridNode[]): void {
    this.board.addWire(path);
    // A crossing right at a stop would look like a joint.
    this.board.states[this.board.leadOf(rod)] = 'taken';
    this.wires.push({ rod, path: [...shared, ...path] });
    this.unwired.delete(rod);
  }

  private distanceToBorder(rod: TreeRod): number {
    const { board } = this;
    const [column, row] = [board.columnOf(board.leadOf(rod)), board.rowOf(board.leadOf(rod))];
    return Math.min(column, row, board.columns - 1 - column, board.rows - 1 - row);
  }
}

/** Small levels have their buttons in a row along the bottom. Larger ones use more sides. */
function buttonCost(random: Random, board: Board, rods: number): RouteGoal['endCost'] {
  const sides = random.between(0, 1) === 0 ? [0, board.columns - 1] : [board.columns - 1, 0];
  const columns = sides.slice(0, rods <= 4 ? 0 : rods <= 10 ? 1 : 2);
  const rows = [board.rows - 1, 0].slice(0, rods <= 18 ? 1 : 2);
  return (node, steps) => {
    if (steps < LEAST_STEPS || board.states[node] !== 'free' || !board.hasRoomForDisc(node)) {
      return undefined;
    }
    if (!isOnBorder(board, node)) return OFF_BORDER_COST;
    return columns.includes(board.columnOf(node)) || rows.includes(board.rowOf(node))
      ? 0
      : undefined;
  };
}

import { findRoute, type GridNode, type NodeState, type RoutingGrid } from '../geometry/router.js';
import type { Point } from '../level/level.js';

/** Level units from one node to the next. */
const NODE_UNITS = 2;
const STEPS_TO_THE_OPEN = 2;

/** The grid that a generator routes its wires on. */
export class WiringGrid implements RoutingGrid {
  states: NodeState[];
  private rodNodes = new Set<GridNode>();
  private discs = new Set<GridNode>();

  constructor(readonly columns: number, readonly rows: number) {
    this.states = new Array<NodeState>(columns * rows).fill('free');
  }

  stepOf([x, y]: Point): number {
    return y * this.columns + x;
  }

  columnOf(node: GridNode): number {
    return node % this.columns;
  }

  rowOf(node: GridNode): number {
    return Math.floor(node / this.columns);
  }

  /** In the units of a level. */
  pointOf(node: GridNode): Point {
    return [NODE_UNITS * this.columnOf(node), NODE_UNITS * this.rowOf(node)];
  }

  /** Whether exactly one wire is here, and runs straight. */
  isCrossable(node: GridNode): boolean {
    return this.states[node] === 'horizontal' || this.states[node] === 'vertical';
  }

  /** Marks the nodes of a new wire between its two ends. */
  addWire(path: readonly GridNode[]): void {
    for (let index = 1; index < path.length - 1; index++) {
      const node = path[index];
      const step = node - path[index - 1];
      const isStraight = path[index + 1] - node === step;
      if (!isStraight || this.isCrossable(node)) this.states[node] = 'taken';
      else this.states[node] = Math.abs(step) === 1 ? 'horizontal' : 'vertical';
    }
  }

  /** Whether a round part here would have air around it. */
  hasRoomForDisc(node: GridNode): boolean {
    return [0, 1, -1, this.columns, -this.columns].every((step) =>
      !this.discs.has(node + step) && !this.rodNodes.has(node + step)
    );
  }

  addDisc(node: GridNode): void {
    this.discs.add(node);
    this.states[node] = 'taken';
  }

  /** Whether a wire could leave `node` by `lead`, and get to a place for a button. */
  hasWayOut(node: GridNode, lead: GridNode): boolean {
    const endCost = (end: GridNode, steps: number): number | undefined =>
      steps >= STEPS_TO_THE_OPEN && this.states[end] === 'free' && this.hasRoomForDisc(end)
        ? 0
        : undefined;
    return findRoute(this, node, lead, { endCost }) !== undefined;
  }

  /** Makes a change, and takes it back unless it returns true. */
  attempt(change: () => boolean): boolean {
    const before = {
      states: [...this.states],
      rodNodes: new Set(this.rodNodes),
      discs: new Set(this.discs),
    };
    if (change()) return true;
    Object.assign(this, before);
    return false;
  }

  addRodNode(node: GridNode): void {
    this.rodNodes.add(node);
    this.states[node] = 'taken';
  }
}

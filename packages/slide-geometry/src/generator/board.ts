import { boxOf } from '../geometry/box.js';
import { type GridNode, type NodeState, type RoutingGrid } from '../geometry/router.js';
import { moved } from '../geometry/vector.js';
import type { Point } from '../level/level.js';
import { stopOf, type TreeRod } from './rod-tree.js';

/** Level units from one node to the next, and nodes from one cell of the rod tree to the next. */
const NODE_UNITS = 2;
const CELL_NODES = 2;

/** The fine grid that wires are routed on, with a lane between any two rods and around them all. */
export class Board implements RoutingGrid {
  readonly columns: number;
  readonly rows: number;
  readonly states: NodeState[];

  private readonly rodNodes = new Set<GridNode>();
  private readonly discs = new Set<GridNode>();
  private readonly origin: Point;

  constructor(rods: readonly TreeRod[], margin: number) {
    const { min, max } = boxOf(rods.flatMap((rod) => [rod.tip, stopOf(rod)]));
    this.origin = moved([margin, margin], min, -CELL_NODES);
    this.columns = CELL_NODES * (max[0] - min[0]) + 2 * margin + 1;
    this.rows = CELL_NODES * (max[1] - min[1]) + 2 * margin + 1;
    this.states = new Array<NodeState>(this.columns * this.rows).fill('free');
    for (const rod of rods) this.addRod(rod);
  }

  nodeOf(cell: Point): GridNode {
    return this.stepOf(moved(this.origin, cell, CELL_NODES));
  }

  /** The node just behind a rod's stop, through which its wire arrives. */
  leadOf(rod: TreeRod): GridNode {
    return this.nodeOf(stopOf(rod)) + this.stepOf(rod.outward);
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

  /** Whether a button or a disconnector here would have air around it. */
  hasRoomForDisc(node: GridNode): boolean {
    return [0, 1, -1, this.columns, -this.columns].every((step) =>
      !this.discs.has(node + step) && !this.rodNodes.has(node + step)
    );
  }

  addDisc(node: GridNode): void {
    this.discs.add(node);
    this.states[node] = 'taken';
  }

  private addRod(rod: TreeRod): void {
    const [tip, step] = [this.nodeOf(rod.tip), this.stepOf(rod.outward)];
    for (let along = 0; along <= CELL_NODES * rod.length; along++) {
      this.rodNodes.add(tip + along * step);
      this.states[tip + along * step] = 'taken';
    }
    this.states[this.leadOf(rod)] = 'taken';
  }
}

import { boxOf } from '../geometry/box.js';
import { moved } from '../geometry/vector.js';
import type { Point } from '../level/level.js';
import { type Pin, stopOf } from './tangle.js';

/** A point of the fine lattice, which has a lane for wires between any two rods. */
export type Node = number;

/** Level units from one node to the next, and nodes from one cell of the tangle to the next. */
const NODE_UNITS = 2;
const CELL_NODES = 2;

/** What is on a node. A wire may cross `across` or `down` at a right angle, and nothing else. */
export type Use = 'free' | 'across' | 'down' | 'taken';

/** The drawing that wires are routed on: the tangle, with lanes around it and buttons at the rim. */
export class Sheet {
  readonly columns: number;
  readonly rows: number;
  readonly uses: Use[];

  private readonly rods = new Set<Node>();
  private readonly discs = new Set<Node>();
  private readonly origin: Point;

  constructor(pins: readonly Pin[], margin: number) {
    const { min, max } = boxOf(pins.flatMap((pin) => [pin.tip, stopOf(pin)]));
    this.origin = moved([margin, margin], min, -CELL_NODES);
    this.columns = CELL_NODES * (max[0] - min[0]) + 2 * margin + 1;
    this.rows = CELL_NODES * (max[1] - min[1]) + 2 * margin + 1;
    this.uses = new Array<Use>(this.columns * this.rows).fill('free');
    for (const pin of pins) this.addRod(pin);
  }

  nodeOf(cell: Point): Node {
    return this.stepOf(moved(this.origin, cell, CELL_NODES));
  }

  /** The node just behind a rod's stop, through which its wire arrives. */
  leadOf(pin: Pin): Node {
    return this.nodeOf(stopOf(pin)) + this.stepOf(pin.outward);
  }

  stepOf([x, y]: Point): number {
    return y * this.columns + x;
  }

  columnOf(node: Node): number {
    return node % this.columns;
  }

  rowOf(node: Node): number {
    return Math.floor(node / this.columns);
  }

  /** In the units of a level. */
  pointOf(node: Node): Point {
    return [NODE_UNITS * this.columnOf(node), NODE_UNITS * this.rowOf(node)];
  }

  isOnRim(node: Node): boolean {
    const [column, row] = [this.columnOf(node), this.rowOf(node)];
    return column === 0 || row === 0 || column === this.columns - 1 || row === this.rows - 1;
  }

  /** Whether exactly one wire is here, and runs straight. */
  isCrossable(node: Node): boolean {
    return this.uses[node] === 'across' || this.uses[node] === 'down';
  }

  /** Marks the nodes of a new wire between its two ends. */
  addWire(path: readonly Node[]): void {
    for (let index = 1; index < path.length - 1; index++) {
      const node = path[index];
      const step = node - path[index - 1];
      const isStraight = path[index + 1] - node === step;
      if (!isStraight || this.isCrossable(node)) this.uses[node] = 'taken';
      else this.uses[node] = Math.abs(step) === 1 ? 'across' : 'down';
    }
  }

  /** Whether a button or a disconnector here would have air around it. */
  hasRoomForDisc(node: Node): boolean {
    return [0, 1, -1, this.columns, -this.columns].every((step) =>
      !this.discs.has(node + step) && !this.rods.has(node + step)
    );
  }

  addDisc(node: Node): void {
    this.discs.add(node);
    this.uses[node] = 'taken';
  }

  private addRod(pin: Pin): void {
    const [tip, step] = [this.nodeOf(pin.tip), this.stepOf(pin.outward)];
    for (let along = 0; along <= CELL_NODES * pin.length; along++) {
      this.rods.add(tip + along * step);
      this.uses[tip + along * step] = 'taken';
    }
    this.uses[this.leadOf(pin)] = 'taken';
  }
}

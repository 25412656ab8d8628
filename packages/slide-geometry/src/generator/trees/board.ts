import { boxOf } from '../../geometry/box.js';
import type { GridNode } from '../../geometry/router.js';
import { moved } from '../../geometry/vector.js';
import type { Point } from '../../level/level.js';
import { WiringGrid } from '../wiring-grid.js';
import { stopOf, type TreeRod } from './rod-tree.js';

/** Nodes from one cell of the rod tree to the next. */
const CELL_NODES = 2;

/** The fine grid that wires are routed on, with a lane between any two rods and around them all. */
export class Board extends WiringGrid {
  private readonly origin: Point;

  constructor(rods: readonly TreeRod[], margin: number) {
    const { min, max } = boxOf(rods.flatMap((rod) => [rod.tip, stopOf(rod)]));
    const nodesAcross = (axis: number): number =>
      CELL_NODES * (max[axis] - min[axis]) + 2 * margin + 1;
    super(nodesAcross(0), nodesAcross(1));
    this.origin = moved([margin, margin], min, -CELL_NODES);
    for (const rod of rods) this.addRod(rod);
  }

  nodeOf(cell: Point): GridNode {
    return this.stepOf(moved(this.origin, cell, CELL_NODES));
  }

  /** The node just behind a rod's stop, through which its wire arrives. */
  leadOf(rod: TreeRod): GridNode {
    return this.nodeOf(stopOf(rod)) + this.stepOf(rod.outward);
  }

  private addRod(rod: TreeRod): void {
    const [tip, step] = [this.nodeOf(rod.tip), this.stepOf(rod.outward)];
    for (let along = 0; along <= CELL_NODES * rod.length; along++) {
      this.addRodNode(tip + along * step);
    }
    this.states[this.leadOf(rod)] = 'taken';
  }
}

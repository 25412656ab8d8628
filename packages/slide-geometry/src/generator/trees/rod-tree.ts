// Rods lie on a coarse lattice, whose nodes are the cells of this file.
import { moved } from '../../geometry/vector.js';
import type { Point } from '../../level/level.js';
import type { Random } from '../random.js';

/** A rod whose tip rests in an arc of its parent, and so blocks it. The first one has no parent. */
export interface TreeRod {
  readonly tip: Point;
  /** The unit step from the tip towards the stop. */
  readonly outward: Point;
  readonly length: number;
  readonly parent: TreeRod | undefined;
  /** How many rods in a row it blocks. */
  readonly depth: number;
}

const CELLS_FOR_A_ROD = 4.2;
const LONGEST = 4;

export function stopOf({ tip, outward, length }: TreeRod): Point {
  return moved(tip, outward, length);
}

/** Grows one connected tree of rods inside a landscape box, unless it runs out of room. */
export function growRodTree(random: Random, count: number): TreeRod[] | undefined {
  const cells = 4 + CELLS_FOR_A_ROD * count;
  const rows = Math.round(Math.sqrt(cells / 1.5));
  const occupancy = new Occupancy(Math.ceil(cells / rows), rows);
  const rods: TreeRod[] = [];

  for (let rod: TreeRod | undefined = rootRod(random, occupancy); rod;) {
    rods.push(rod);
    occupancy.claim(rod);
    if (rods.length === count) return rods;
    // Deep parents make long chains, and a rod needs some length to be a parent in its turn.
    const wanted = random.between(2, LONGEST);
    const isBranching = random.between(1, 4) === 1;
    rod = random.pickCheapest(
      rods.flatMap((parent) => occupancy.childrenFor(parent)),
      10,
      ({ depth, length }) =>
        4 * Math.abs(length - wanted) - (isBranching ? 0 : 6 * depth)
        + (length === 1 && !isBranching ? 12 : 0),
    );
  }
  return undefined;
}

function rootRod(random: Random, { columns, rows }: Occupancy): TreeRod {
  const length = Math.min(columns - 1, random.between(3, LONGEST + 1));
  const left = random.between(0, columns - 1 - length);
  const y = random.between(0, rows - 1);
  const pointsLeft = random.between(0, 1) === 0;
  return {
    tip: [pointsLeft ? left : left + length, y],
    outward: [pointsLeft ? 1 : -1, 0],
    length,
    parent: undefined,
    depth: 0,
  };
}

/** Which cells are in use, and which half-steps between them are kept for wires. */
class Occupancy {
  private readonly rodCells = new Set<number>();
  private readonly arcs = new Set<number>();
  private readonly leads = new Set<number>();

  constructor(readonly columns: number, readonly rows: number) {}

  claim(rod: TreeRod): void {
    for (let step = 0; step <= rod.length; step++) {
      this.rodCells.add(this.key(moved(rod.tip, rod.outward, step)));
    }
    this.arcs.add(this.key(rod.tip));
    this.leads.add(this.key(moved(stopOf(rod), rod.outward, 0.5)));
  }

  /** Every rod that would fit with its tip in a new arc of this parent. */
  childrenFor(parent: TreeRod): TreeRod[] {
    const rods: TreeRod[] = [];
    const [x, y] = parent.outward;
    const sides: Point[] = [[y, x], [-y, -x]];
    for (let along = 1; along < parent.length; along++) {
      const tip = moved(parent.tip, parent.outward, along);
      if (this.arcs.has(this.key(tip))) continue;
      for (const outward of sides) {
        // The arc bulges away from the rod, and must not crowd a wire that starts there.
        if (this.leads.has(this.key(moved(tip, outward, -0.5)))) continue;
        for (
          let length = 1; length <= LONGEST && this.isFree(moved(tip, outward, length)); length++
        ) {
          const isLeadFree = !this.leads.has(this.key(moved(tip, outward, length + 0.5)));
          const beyond = this.key(moved(tip, outward, length + 1));
          if (isLeadFree && !this.rodCells.has(beyond)) {
            rods.push({ tip, outward, length, parent, depth: parent.depth + 1 });
          }
        }
      }
    }
    return rods;
  }

  private isFree(cell: Point): boolean {
    const [x, y] = cell;
    return x >= 0 && x < this.columns && y >= 0 && y < this.rows
      && !this.rodCells.has(this.key(cell));
  }

  private key([x, y]: Point): number {
    return 2 * (y + 2) * 1000 + 2 * (x + 2);
  }
}

// Rods lie on a coarse lattice, whose nodes are the cells of this file.
import { moved } from '../geometry/vector.js';
import type { Point } from '../level/level.js';
import type { Dice } from './dice.js';

/** A rod whose tip rests in an arc of its host, and so blocks it. The first one has no host. */
export interface Pin {
  readonly tip: Point;
  /** The unit step from the tip towards the stop. */
  readonly outward: Point;
  readonly length: number;
  readonly host: Pin | undefined;
  /** How many rods in a row it blocks. */
  readonly depth: number;
}

const CELLS_FOR_A_ROD = 4.2;
const LONGEST = 4;

export function stopOf({ tip, outward, length }: Pin): Point {
  return moved(tip, outward, length);
}

/** Grows one connected tangle inside a landscape box, unless it runs out of room. */
export function growTangle(dice: Dice, count: number): Pin[] | undefined {
  const cells = 4 + CELLS_FOR_A_ROD * count;
  const rows = Math.round(Math.sqrt(cells / 1.5));
  const ground = new Ground(Math.ceil(cells / rows), rows);
  const pins: Pin[] = [];

  for (let pin: Pin | undefined = firstPin(dice, ground); pin;) {
    pins.push(pin);
    ground.claim(pin);
    if (pins.length === count) return pins;
    // Deep hosts make long chains, and a rod needs some length to be a host in its turn.
    const wanted = dice.between(2, LONGEST);
    const isBranching = dice.between(1, 4) === 1;
    pin = dice.best(
      pins.flatMap((host) => ground.pinsFor(host)),
      10,
      ({ depth, length }) =>
        4 * Math.abs(length - wanted) - (isBranching ? 0 : 6 * depth)
        + (length === 1 && !isBranching ? 12 : 0),
    );
  }
  return undefined;
}

function firstPin(dice: Dice, { columns, rows }: Ground): Pin {
  const length = Math.min(columns - 1, dice.between(3, LONGEST + 1));
  const left = dice.between(0, columns - 1 - length);
  const y = dice.between(0, rows - 1);
  const pointsLeft = dice.between(0, 1) === 0;
  return {
    tip: [pointsLeft ? left : left + length, y],
    outward: [pointsLeft ? 1 : -1, 0],
    length,
    host: undefined,
    depth: 0,
  };
}

/** Which cells are in use, and which half-steps between them are kept for wires. */
class Ground {
  private readonly rods = new Set<number>();
  private readonly arcs = new Set<number>();
  private readonly leads = new Set<number>();

  constructor(readonly columns: number, readonly rows: number) {}

  claim(pin: Pin): void {
    for (let step = 0; step <= pin.length; step++) {
      this.rods.add(this.key(moved(pin.tip, pin.outward, step)));
    }
    this.arcs.add(this.key(pin.tip));
    this.leads.add(this.key(moved(stopOf(pin), pin.outward, 0.5)));
  }

  /** Every rod that would fit with its tip in a new arc of this host. */
  pinsFor(host: Pin): Pin[] {
    const pins: Pin[] = [];
    const [x, y] = host.outward;
    const sides: Point[] = [[y, x], [-y, -x]];
    for (let along = 1; along < host.length; along++) {
      const tip = moved(host.tip, host.outward, along);
      if (this.arcs.has(this.key(tip))) continue;
      for (const outward of sides) {
        // The arc bulges away from the pin, and must not crowd a wire that starts there.
        if (this.leads.has(this.key(moved(tip, outward, -0.5)))) continue;
        for (
          let length = 1; length <= LONGEST && this.isFree(moved(tip, outward, length)); length++
        ) {
          const isLeadFree = !this.leads.has(this.key(moved(tip, outward, length + 0.5)));
          const beyond = this.key(moved(tip, outward, length + 1));
          if (isLeadFree && !this.rods.has(beyond)) {
            pins.push({ tip, outward, length, host, depth: host.depth + 1 });
          }
        }
      }
    }
    return pins;
  }

  private isFree(cell: Point): boolean {
    const [x, y] = cell;
    return x >= 0 && x < this.columns && y >= 0 && y < this.rows && !this.rods.has(this.key(cell));
  }

  private key([x, y]: Point): number {
    return 2 * (y + 2) * 1000 + 2 * (x + 2);
  }
}

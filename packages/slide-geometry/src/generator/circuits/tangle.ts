import { areNear } from '../../geometry/box.js';
import { firstTouch, still, touchAtRest } from '../../geometry/contact.js';
import type { GridNode } from '../../geometry/router.js';
import { type Track, trackOf } from '../../geometry/track.js';
import { moved } from '../../geometry/vector.js';
import { BULGES, type Point, type Rod, ROD_WIDTH } from '../../level/level.js';
import { sideTowards } from '../../level/paths.js';
import type { Random } from '../random.js';
import type { WiringGrid } from '../wiring-grid.js';
import type { CircuitRecipe, Link } from './recipe.js';

/** A rod on the wiring grid. */
export interface GridRod {
  /** From the tip to the stop. */
  readonly nodes: readonly GridNode[];
  /** The unit step from the tip towards the stop. */
  readonly outward: Point;
  /** Whether its tip reaches halfway on to the next node. */
  readonly overhangs: boolean;
  /** By place in `nodes`: the unit step to the side that an arc bulges to. */
  readonly arcs: ReadonlyMap<number, Point>;
}

/** Rods keep this many nodes from the border, which leaves room for wires and buttons. */
const MARGIN = 2;
const [SHORTEST, ROOMY, LONGEST] = [2, 5, 7];
const TRIES_FOR_A_ROD = 40;

/** One connected tangle of rods, grown a rod at a time. Unlike in a tree, a rod may block several. */
export class Tangle {
  private rods: readonly GridRod[] = [];
  /** The rods in an order in which they can leave one by one. */
  order: readonly GridRod[] = [];
  private tracks: readonly Track[] = [];
  /** For each rod, those that are in its way. */
  private blockers: readonly (readonly number[])[] = [];

  constructor(private readonly random: Random, private readonly grid: WiringGrid) {}

  /** Says whether there was room. */
  grow({ rods, links }: CircuitRecipe): boolean {
    const { random, grid } = this;
    for (let misses = 0; this.rods.length < rods;) {
      const count = this.rods.length;
      if (misses === TRIES_FOR_A_ROD * (count + 2)) return false;
      if (count > 0) this.tryLink(random.pick(links), misses > 2 * count || rods - count <= 2);
      else {
        const tip = random.between(0, grid.states.length - 1);
        this.tryAdd(
          this.rodFrom(tip, random.pick(Object.values(BULGES)), random.between(ROOMY, LONGEST)),
        );
      }
      misses = this.rods.length > count ? 0 : misses + 1;
    }
    return true;
  }

  private tryLink(link: Link, isCrowded: boolean): void {
    const { random, grid } = this;
    // The newer of two makes for long chains.
    const index = Math.max(...[0, 1].map(() => random.between(0, this.rods.length - 1)));
    const old = this.rods[index];
    const [x, y] = old.outward;
    const side = random.pick<Point>([[y, x], [-y, -x]]);
    const back = moved([0, 0], side, -1);
    const across = grid.stepOf(side);
    const last = old.nodes.length - 1;
    const place = random.between(1, last - 1);
    // A short rod has no room for arcs, so it ends its branch of the tangle.
    const length = random.between(isCrowded ? SHORTEST : ROOMY, LONGEST);

    if (link === 'cup') {
      this.tryAdd(
        this.rodFrom(old.nodes[place], side, length),
        [index, withArc(old, place, back)],
        true,
      );
    } else if (link === 'snag' && place + 2 <= last) {
      const beside = old.nodes[random.between(place + 1, last - 1)] + across;
      const rod = this.rodFrom(beside, side, length - 1);
      this.tryAdd({ ...rod, overhangs: true }, [index, withArc(old, place, side)]);
    } else if (link === 'brush') {
      // The rod whose arc is nearer to the stops must leave first.
      const [own, offset] = [random.between(1, length - 1), random.pick([-1, 1])];
      const tip = old.nodes[place] + across + (offset - own) * grid.stepOf(old.outward);
      const rod = withArc(this.rodFrom(tip, old.outward, length), own, back);
      this.tryAdd(rod, [index, withArc(old, place, side)]);
    }
  }

  private rodFrom(tip: GridNode, outward: Point, length: number): GridRod {
    const nodes = Array.from(
      { length: length + 1 },
      (_, step) => tip + step * this.grid.stepOf(outward),
    );
    return { nodes, outward, overhangs: false, arcs: new Map() };
  }

  /** Adds a rod, and changes an old one to suit it, if all then fits. */
  private tryAdd(
    rod: GridRod | undefined,
    change?: [number, GridRod | undefined],
    sharesTip = false,
  ): void {
    const { grid } = this;
    const [index, changed] = change ?? [-1];
    if (!rod || (change && !changed)) return;
    const lead = leadOf(grid, rod);
    const own = rod.nodes.slice(sharesTip ? 1 : 0);
    const isFree = (node: GridNode): boolean => grid.states[node] === 'free';
    if (!own.every((node) => isFree(node) && this.isInside(node)) || !isFree(lead)) return;
    if (!isFree(lead + grid.stepOf(rod.outward)) || this.runsBeside(rod, this.rods[index])) return;

    const rods = [...changed ? this.rods.with(index, changed) : this.rods, rod];
    const isNew = (each: number): boolean => each === index || each === rods.length - 1;
    const tracks = rods.map((each, at) => isNew(at) ? trackOf(toRod(grid, each)) : this.tracks[at]);
    const all = [...tracks.keys()];
    const areClose = (a: number, b: number): boolean =>
      a !== b && areNear(tracks[a].box, tracks[b].box, ROD_WIDTH);
    if (
      all.filter(isNew).some((a) =>
        all.some((b) => areClose(a, b) && touchAtRest(tracks[a], tracks[b]))
      )
    ) return;

    const hits = (a: number, b: number): boolean =>
      isNew(a) || isNew(b)
        ? areClose(a, b)
          && firstTouch({ track: tracks[a], slid: 0, isSliding: true }, still(tracks[b]))
            !== undefined
        : this.blockers[a].includes(b);
    const blockers = all.map((a) => all.filter((b) => hits(a, b)));
    const order = leavingOrder(blockers)?.map((each) => rods[each]);
    const isPlaced = order && grid.attempt(() => {
      for (const node of own) grid.addRodNode(node);
      grid.states[lead] = 'taken';
      return rods.every((each) => grid.hasWayOut(stopOf(each), leadOf(grid, each)));
    });
    if (isPlaced) Object.assign(this, { rods, tracks, blockers, order });
  }

  private isInside(node: GridNode): boolean {
    const { grid } = this;
    const [column, row] = [grid.columnOf(node), grid.rowOf(node)];
    return Math.min(column, row, grid.columns - 1 - column, grid.rows - 1 - row) >= MARGIN;
  }

  /** Rods side by side are hard to tell apart, and leave no lane for a wire. */
  private runsBeside({ nodes, outward: [x, y] }: GridRod, partner: GridRod | undefined): boolean {
    const across = this.grid.stepOf([y, x]);
    return this.rods.some((other) =>
      other !== partner
      && nodes.filter((node) =>
        other.nodes.includes(node + across) || other.nodes.includes(node - across)
      ).length > 1
    );
  }
}

/** There is none if some rods lock each other. */
function leavingOrder(blockers: readonly (readonly number[])[]): number[] | undefined {
  const gone = new Set<number>();
  while (gone.size < blockers.length) {
    const free = blockers.findIndex((own, rod) =>
      !gone.has(rod) && own.every((other) => gone.has(other))
    );
    if (free < 0) return undefined;
    gone.add(free);
  }
  return [...gone];
}

export function stopOf({ nodes }: GridRod): GridNode {
  return nodes[nodes.length - 1];
}

/** The node just behind a rod's stop, through which its wire arrives. */
export function leadOf(grid: WiringGrid, { nodes, outward }: GridRod): GridNode {
  return nodes[nodes.length - 1] + grid.stepOf(outward);
}

export function toRod(
  grid: WiringGrid,
  { nodes, outward, overhangs, arcs }: GridRod,
  id = '',
): Rod {
  return {
    id,
    stop: grid.pointOf(nodes[nodes.length - 1]),
    tip: moved(grid.pointOf(nodes[0]), outward, overhangs ? -1 : 0),
    arcs: Array.from(arcs, ([place, side]) => ({
      at: grid.pointOf(nodes[place]),
      bulge: sideTowards([0, 0], side),
    })),
  };
}

/** Two arcs in a row would run into one another. */
function withArc(rod: GridRod, place: number, side: Point): GridRod | undefined {
  const isCrowded = [place - 1, place, place + 1].some((near) => rod.arcs.has(near));
  const isOnRod = place > 0 && place < rod.nodes.length - 1;
  return isOnRod && !isCrowded ? { ...rod, arcs: new Map(rod.arcs).set(place, side) } : undefined;
}

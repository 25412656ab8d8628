import { findRoute, type GridNode, isOnBorder, type RouteGoal } from '../../geometry/router.js';
import {
  BULGES,
  type Disconnector,
  type Junction,
  type Relay,
  SIDES,
  turnedArms,
} from '../../level/level.js';
import type { Random } from '../random.js';
import type { WiringGrid } from '../wiring-grid.js';
import type { Hub } from './recipe.js';
import { type GridRod, leadOf, stopOf } from './tangle.js';

/** A wire as nodes, ending on its rod's stop. */
export interface Tail {
  readonly rod: GridRod;
  readonly path: readonly GridNode[];
}

/** Where some wires begin so far. It waits for a hub or a button to feed it. */
interface LooseEnd {
  readonly node: GridNode;
  /** The node beside it, which is kept for that feed. */
  readonly lead: GridNode;
  readonly tails: readonly Tail[];
}

/** A hub's own part. Each of its `routes` has the side that a feed enters by, and those that it leaves by. */
interface Blueprint {
  readonly part?: 'disconnector' | Junction['arms'];
  readonly routes: readonly (readonly [enters: number, ...leaves: number[]])[];
}

// Sides count clockwise here, and a blueprint may be turned and mirrored. A junction has a wire for
// every way that its arms can join a button to a rod, so that what it shows is what it does.
const ELBOW = ['up', 'right'] as const;
const BLUEPRINTS = {
  ring: { part: 'disconnector', routes: [[0, 2]] },
  crossing: { part: 'disconnector', routes: [[0, 2], [1, 3]] },
  fork: { routes: [[0, 1, 2]] },
  trident: { routes: [[0, 1, 2, 3]] },
  elbow: { part: ELBOW, routes: [[0, 1]] },
  selector: { part: ELBOW, routes: [[0, 1, 3]] },
  tee: { part: ['up', 'right', 'down'], routes: [[0, 1, 2]] },
  shared: { part: ELBOW, routes: [[0, 3], [1, 2]] },
} satisfies Record<string, Blueprint>;

const TRIES_FOR_A_HUB = 12;
/** These two keep a wire easy to follow. */
const MOST_RODS_FOR_A_BUTTON = 4;
const MAX_SPOKE_COST = 34;
const OFF_BORDER_COST = 16;

/** Wires a tangle from the rods outwards. Each hub takes some loose ends, and leaves new ones. */
export class Network {
  disconnectors: readonly Omit<Disconnector, 'id'>[] = [];
  junctions: readonly Omit<Junction, 'id'>[] = [];
  relays: readonly Omit<Relay, 'id'>[] = [];
  private ends: readonly LooseEnd[];

  /** The rods come in an order in which they can leave. */
  constructor(
    private readonly random: Random,
    private readonly grid: WiringGrid,
    private readonly rods: readonly GridRod[],
  ) {
    this.ends = rods.map((rod) => {
      const node = stopOf(rod);
      return { node, lead: leadOf(grid, rod), tails: [{ rod, path: [node] }] };
    });
  }

  /** Says whether there was room. If not, nothing has changed. */
  add(hub: Hub): boolean {
    const { grid, disconnectors, junctions, relays, ends } = this;
    for (let tries = 0; tries < TRIES_FOR_A_HUB; tries++) {
      const isPlaced = grid.attempt(() =>
        this.tryHub(hub) && this.ends.every(({ node, lead }) => grid.hasWayOut(node, lead))
      );
      if (isPlaced) return true;
      Object.assign(this, { disconnectors, junctions, relays, ends });
    }
    return false;
  }

  /** Gives each loose end a button. Returns the whole wires, unless one has no way out. */
  addButtons(): Tail[] | undefined {
    const { grid } = this;
    const costOf = (node: GridNode, offBorderCost: number): number | undefined => {
      if (!this.hasRoom(node)) return undefined;
      return isOnBorder(grid, node) ? 0 : offBorderCost;
    };
    const wires: Tail[] = [];
    for (const [index, end] of this.ends.entries()) {
      const waiting = this.ends.slice(index + 1);
      // The way to the border may shut another end in, where the nearest place would not.
      const isPlaced = [OFF_BORDER_COST, 0].some((offBorderCost) =>
        grid.attempt(() => {
          const tails = this.extend(end, { endCost: (node) => costOf(node, offBorderCost) });
          if (!tails) return false;
          grid.addDisc(tails[0].path[0]);
          return waiting.every(({ node, lead }) => grid.hasWayOut(node, lead))
            && wires.push(...tails) > 0;
        })
      );
      if (!isPlaced) return undefined;
    }
    return wires;
  }

  private tryHub(hub: Hub): boolean {
    const count = hub === 'relay'
      ? 1
      : hub === 'broadcast'
      ? 2
      : BLUEPRINTS[hub].routes.flatMap((route) => route.slice(1)).length;
    const chosen = this.chooseEnds(count, hub === 'relay' || hub === 'broadcast');
    const isFork = hub === 'fork' || hub === 'trident' || hub === 'broadcast';
    const ends = chosen && isFork ? this.withRings(chosen) : chosen;
    if (!ends) return false;
    return hub === 'relay' || hub === 'broadcast'
      ? this.placeRelay(ends)
      : this.place(BLUEPRINTS[hub], ends) !== undefined;
  }

  /** Loose ends near each other, unless a relay is to join them. */
  private chooseEnds(count: number, mayBeFar: boolean): LooseEnd[] | undefined {
    const chosen = [this.random.pick(this.ends)];
    while (chosen.length < count) {
      const others = this.ends.filter((end) => !chosen.includes(end));
      const next = this.random.pickCheapest(
        others,
        8,
        ({ lead }) => mayBeFar ? 0 : this.stepsApart(lead, chosen[0].lead),
      );
      if (!next) return undefined;
      chosen.push(next);
    }
    return chosen.flatMap(({ tails }) => tails).length <= MOST_RODS_FOR_A_BUTTON
      ? chosen
      : undefined;
  }

  /** A branch needs a disconnector unless all its rods can leave before those of the other branches. */
  private withRings(ends: readonly LooseEnd[]): LooseEnd[] | undefined {
    const turnsOf = ({ tails }: LooseEnd): number[] =>
      tails.map(({ rod }) => this.rods.indexOf(rod));
    const branches: LooseEnd[] = [];
    for (const end of ends) {
      const others = ends.filter((other) => other !== end).flatMap(turnsOf);
      const branch = Math.max(...turnsOf(end)) < Math.min(...others)
        ? end
        : this.place(BLUEPRINTS.ring, [end])?.[0];
      if (!branch) return undefined;
      branches.push(branch);
    }
    return branches;
  }

  /** Returns the new loose ends. */
  private place({ part, routes }: Blueprint, ends: readonly LooseEnd[]): LooseEnd[] | undefined {
    const { grid, random } = this;
    const site = this.chooseSite(routes, ends, part !== undefined);
    if (!site) return undefined;
    const { node, portOf } = site;
    if (part) grid.addDisc(node);
    for (const taken of [node, ...routes.flat().map(portOf)]) grid.states[taken] = 'taken';

    const waiting = [...site.ends];
    const made: LooseEnd[] = [];
    for (const [enters, ...leaves] of routes) {
      const tails: Tail[] = [];
      for (const [index, end] of waiting.splice(0, leaves.length).entries()) {
        const spoke = this.joinUp(end, portOf(leaves[index]), node);
        if (!spoke) return undefined;
        tails.push(...spoke);
      }
      made.push({ node, lead: portOf(enters), tails });
    }

    const at = grid.pointOf(node);
    if (part === 'disconnector') {
      this.disconnectors = [...this.disconnectors, {
        at,
        line: random.pick(['horizontal', 'vertical']),
      }];
    } else if (part) {
      this.junctions = [...this.junctions, { at, arms: turnedArms(part, random.between(0, 3)) }];
    }
    this.ends = [...this.ends.filter((end) => !ends.includes(end)), ...made];
    return made;
  }

  /** A node, and a way to turn the blueprint there, that make its spokes short. */
  private chooseSite(
    routes: Blueprint['routes'],
    ends: readonly LooseEnd[],
    isDisc: boolean,
  ): { node: GridNode; portOf: (side: number) => GridNode; ends: readonly LooseEnd[] } | undefined {
    const { grid } = this;
    const leaves = routes.flatMap((route) => route.slice(1));
    const reachOf = (node: GridNode): number =>
      ends.reduce((sum, { lead }) => sum + this.stepsApart(node, lead), 0);
    const nodes = [...grid.states.keys()].filter((node) =>
      grid.states[node] === 'free' && reachOf(node) <= MAX_SPOKE_COST / 4 * ends.length
      && !isOnBorder(grid, node)
      && (!isDisc || grid.hasRoomForDisc(node))
    );
    const sites = nodes.flatMap((node) =>
      [0, 1, 2, 3].flatMap((turn) =>
        [1, 3].map((sense) => ({
          node,
          portOf: (side: number) =>
            node + grid.stepOf(BULGES[SIDES[(turn + sense * side) % SIDES.length]]),
          ends,
        }))
      )
    ).filter(({ portOf }) =>
      routes.every(([enters]) => this.isOpen(portOf(enters)))
      && leaves.every((side, index) =>
        this.isOpen(portOf(side)) || portOf(side) === ends[index].lead
      )
    );
    return this.random.pickCheapest(
      sites,
      3,
      ({ portOf }) =>
        leaves.reduce(
          (sum, side, index) => sum + this.stepsApart(portOf(side), ends[index].lead),
          0,
        ),
    );
  }

  private joinUp(end: LooseEnd, port: GridNode, hub: GridNode): Tail[] | undefined {
    if (port === end.lead) return prefixed([hub, port], end.tails);
    this.grid.states[port] = 'free';
    const tails = this.extend(end, {
      endCost: (node) => node === port ? 0 : undefined,
      maxCost: MAX_SPOKE_COST,
    });
    this.grid.states[port] = 'taken';
    return tails && prefixed([hub], tails);
  }

  /** The sender is far from its receivers, or a wire would do as well. */
  private placeRelay(ends: readonly LooseEnd[]): boolean {
    const { grid } = this;
    const receivers: GridNode[] = [];
    const tails: Tail[] = [];
    for (const end of ends) {
      const spoke = this.extend(end, {
        endCost: (node) => this.hasRoom(node) ? 0 : undefined,
        maxCost: MAX_SPOKE_COST,
      });
      if (!spoke) return false;
      receivers.push(spoke[0].path[0]);
      grid.addDisc(spoke[0].path[0]);
      tails.push(...spoke);
    }
    const step = grid.stepOf(this.random.pick(Object.values(BULGES)));
    const node = this.random.pickCheapest(
      [...grid.states.keys()].filter((at) =>
        this.hasRoom(at) && this.isOpen(at + step) && this.stepsApart(at, at + step) === 1
        && this.hasRoom(at + 2 * step)
      ),
      grid.columns,
      (at) => -Math.min(...receivers.map((receiver) => this.stepsApart(at, receiver))),
    );
    if (node === undefined) return false;
    grid.addDisc(node);
    grid.states[node + step] = 'taken';
    this.relays = [...this.relays, {
      at: grid.pointOf(node),
      receivers: receivers.map((each) => grid.pointOf(each)),
    }];
    this.ends = [...this.ends.filter((end) => !ends.includes(end)), {
      node,
      lead: node + step,
      tails: prefixed([node], tails),
    }];
    return true;
  }

  /** Leads a loose end on to a goal. Returns its wires as they then begin there. */
  private extend({ node, lead, tails }: LooseEnd, goal: RouteGoal): Tail[] | undefined {
    const path = findRoute(this.grid, node, lead, goal);
    if (!path || new Set(path).size < path.length) return undefined;
    this.grid.addWire(path);
    // A crossing right beside a part would look like a joint.
    this.grid.states[lead] = 'taken';
    return prefixed(path.slice(1).reverse(), tails);
  }

  private hasRoom(node: GridNode): boolean {
    return this.grid.states[node] === 'free' && this.grid.hasRoomForDisc(node);
  }

  private isOpen(node: GridNode): boolean {
    return this.grid.states[node] === 'free' && !isOnBorder(this.grid, node);
  }

  private stepsApart(a: GridNode, b: GridNode): number {
    const { grid } = this;
    return Math.abs(grid.columnOf(a) - grid.columnOf(b)) + Math.abs(grid.rowOf(a) - grid.rowOf(b));
  }
}

function prefixed(nodes: readonly GridNode[], tails: readonly Tail[]): Tail[] {
  return tails.map(({ rod, path }) => ({ rod, path: [...nodes, ...path] }));
}

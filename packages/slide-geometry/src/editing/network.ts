// The wires as a graph, in which they meet at junctions, and otherwise only where a fork parts.
import { BoxIndex, boxOf } from '../geometry/box.js';
import { distance, samePoint } from '../geometry/vector.js';
import type { Level, Point, Wire } from '../level/level.js';
import { isOnLeg, legsOf, pathFinder, withoutStraightPoints } from '../level/paths.js';

/** A step of a wire, with no junction or corner of any wire inside it. */
export interface Edge {
  readonly from: Point;
  readonly to: Point;
  readonly isJump: boolean;
}

export interface TracedWire extends Wire {
  readonly edges: readonly Edge[];
}

interface Node {
  readonly isJunction: boolean;
  readonly exits: { readonly edge: Edge; readonly node: Node }[];
  /** The rods whose wires end here. */
  readonly rods: Set<string>;
}

/** With this many a button is past the limit of settings, so the level is refused anyway. */
const TOO_MANY_JUNCTIONS = 7;

/** Each of the level's wires with its edges, cut at `extra` too. One that lacks an end has none. */
export function traceWires(level: Level, extra: readonly Point[] = []): TracedWire[] {
  const pathOf = pathFinder(level);
  const paths = level.wires.map((wire) => pathOf(wire)?.sections ?? []);
  const all = [...paths.flat(2), ...level.junctions.map(({ at }) => at), ...extra];
  const points = [...new Map(all.map((point) => [String(point), point])).values()];
  const index = new BoxIndex(points.map((point) => boxOf([point])));
  const edgesOf = (leg: readonly [Point, Point]): Edge[] => {
    const stops = index.near(boxOf(leg)).map((near) => points[near])
      .filter((point) => isOnLeg(point, leg))
      .sort((a, b) => distance(leg[0], a) - distance(leg[0], b));
    return legsOf(stops).map(([from, to]) => ({ from, to, isJump: false }));
  };
  return level.wires.map((wire, number) => ({
    ...wire,
    edges: paths[number].flatMap((section, place, sections) => {
      const next = sections.at(place + 1);
      const jump = next ? [{ from: section[section.length - 1], to: next[0], isJump: true }] : [];
      return [...legsOf(section).flatMap(edgesOf), ...jump];
    }),
  }));
}

/**
 * Every way from a button to a rod along these wires, with a free choice of side at each junction. A
 * signal may run against a wire's direction, but not back through a relay or a button.
 */
export function waysThrough(level: Level, wires: readonly TracedWire[]): TracedWire[] {
  const ways: TracedWire[] = [];
  for (const [button, start] of graphOf(level, wires)) {
    const visited = new Set<Node>();
    const edges: Edge[] = [];
    const visit = (node: Node, junctions: number): void => {
      if (visited.has(node) || junctions > TOO_MANY_JUNCTIONS) return;
      for (const rod of node.rods) ways.push({ button, rod, via: viaOf(edges), edges: [...edges] });
      visited.add(node);
      for (const exit of node.exits) {
        if (doublesBack(edges.at(-1), exit.edge)) continue;
        edges.push(exit.edge);
        visit(exit.node, junctions + Number(exit.node.isJunction));
        edges.pop();
      }
      visited.delete(node);
    };
    visit(start, 0);
  }
  return ways;
}

/** The node that each button starts at. */
function graphOf({ junctions }: Level, wires: readonly TracedWire[]): Map<string, Node> {
  const newNode = (isJunction = false): Node => ({ isJunction, exits: [], rods: new Set() });
  const hubs = new Map(junctions.map(({ at }) => [String(at), newNode(true)]));
  const starts = new Map<string, Node>();
  const forward = new Set<Edge>();
  for (const { button, rod, edges } of wires) {
    const start = starts.get(button) ?? newNode();
    starts.set(button, start);
    const end = edges.reduce((node, edge) => {
      const known = node.exits.find((exit) =>
        forward.has(exit.edge) && samePoint(exit.edge.to, edge.to)
      );
      if (known) return known.node;
      const next = hubs.get(String(edge.to)) ?? newNode();
      forward.add(edge);
      node.exits.push({ edge, node: next });
      if (node !== start && !edge.isJump) {
        next.exits.push({ edge: { ...edge, from: edge.to, to: edge.from }, node });
      }
      return next;
    }, start);
    end.rods.add(rod);
  }
  return starts;
}

function doublesBack(last: Edge | undefined, next: Edge): boolean {
  return last !== undefined && samePoint(last.from, next.to);
}

function viaOf(edges: readonly Edge[]): Point[] {
  const sections = edges.slice(0, 1).map(({ from }) => [from]);
  for (const { to, isJump } of edges) {
    if (isJump) sections.push([]);
    sections[sections.length - 1].push(to);
  }
  return sections.flatMap(withoutStraightPoints).slice(1, -1);
}

// The search for a wire's route, which the generator and `routeWire` share.

/** A node of a routing grid, numbered row by row. */
export type GridNode = number;

/** What is on a node: nothing, a straight wire that may be crossed at a right angle, or more. */
export type NodeState = 'free' | 'horizontal' | 'vertical' | 'taken';

export interface RoutingGrid {
  readonly columns: number;
  readonly rows: number;
  readonly states: readonly NodeState[];
}

export interface RouteGoal {
  /** The extra cost of ending on a node after so many steps, or `undefined` if it may not. */
  readonly endCost: (node: GridNode, steps: number) => number | undefined;
  /** If given, the wire must run straight through a node that passes this test. */
  readonly through?: (node: GridNode) => boolean;
  readonly maxCost?: number;
}

/** A path that the search has reached, as a linked list from its last node. */
interface PartialPath {
  readonly node: GridNode;
  /** Right, down, left or up, from 0 to 3. */
  readonly heading: number;
  readonly steps: number;
  readonly hasPassed: boolean;
  readonly isEnd: boolean;
  readonly before: PartialPath | undefined;
}

// Corners are what makes a wire hard to follow, so they cost more than length or crossings.
const STEP_COST = 2;
const CORNER_COST = 7;
const CROSSING_COST = 1;

/** A wire may end on the border, but not run along it. */
export function isOnBorder({ columns, rows }: RoutingGrid, node: GridNode): boolean {
  const [column, row] = [node % columns, Math.floor(node / columns)];
  return column === 0 || row === 0 || column === columns - 1 || row === rows - 1;
}

/**
 * The cheapest path from a stop, through the node `lead` beside it, to the goal. It meets other
 * wires only to cross them at a right angle. This is Dijkstra's search with a bucket queue.
 */
export function findRoute(
  grid: RoutingGrid,
  stop: GridNode,
  lead: GridNode,
  { endCost, through, maxCost = Infinity }: RouteGoal,
): GridNode[] | undefined {
  const { columns, states } = grid;
  const headings = [1, columns, -1, -columns];
  const buckets: (PartialPath[] | undefined)[] = [];
  const isSettled = new Uint8Array(8 * states.length);
  const add = (cost: number, path: PartialPath): void => {
    if (cost <= maxCost) (buckets[cost] ??= []).push(path);
  };
  const heading = headings.indexOf(lead - stop);
  add(0, { node: lead, heading, steps: 1, hasPassed: !through, isEnd: false, before: undefined });

  const extend = (cost: number, path: PartialPath, next: number): void => {
    const node = path.node + headings[next];
    const isCrossing = states[node] === (next % 2 === 0 ? 'vertical' : 'horizontal');
    if (states[node] !== 'free' && !isCrossing) return;

    const isStraight = next === path.heading;
    const total = cost + STEP_COST + (isStraight ? 0 : CORNER_COST)
      + (isCrossing ? CROSSING_COST : 0);
    const hasPassed = path.hasPassed || (isStraight && through?.(path.node) === true);
    const steps = path.steps + 1;
    const onward = { node, heading: next, steps, hasPassed, isEnd: false, before: path };
    const extra = hasPassed ? endCost(node, steps) : undefined;
    if (extra !== undefined) add(total + extra, { ...onward, isEnd: true });
    if (!isOnBorder(grid, node)) add(total, onward);
  };

  for (let cost = 0; cost < buckets.length; cost++) {
    for (const path of buckets[cost] ?? []) {
      if (path.isEnd) return [stop, ...nodesOf(path)];
      const key = 8 * path.node + 2 * path.heading + Number(path.hasPassed);
      if (isSettled[key] === 1) continue;
      isSettled[key] = 1;

      const isCrossing = states[path.node] === 'horizontal' || states[path.node] === 'vertical';
      for (const turn of isCrossing ? [0] : [0, 1, 3]) {
        extend(cost, path, (path.heading + turn) % 4);
      }
    }
    buckets[cost] = undefined;
  }
  return undefined;
}

function nodesOf(last: PartialPath): GridNode[] {
  const nodes: GridNode[] = [];
  for (let path: PartialPath | undefined = last; path; path = path.before) nodes.push(path.node);
  return nodes.reverse();
}

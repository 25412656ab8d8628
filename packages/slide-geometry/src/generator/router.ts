import type { Node, Sheet } from './sheet.js';

// Corners are what makes a wire hard to follow, so they cost more than length or crossings.
const STEP_COST = 2;
const CORNER_COST = 7;
const CROSSING_COST = 1;

export interface Errand {
  /** The extra cost of ending on a node after so many steps, or `undefined` if it may not. */
  readonly ending: (node: Node, steps: number) => number | undefined;
  /** If given, the wire must run straight through a node that passes this test. */
  readonly passing?: (node: Node) => boolean;
  /** The most that the wire may cost. */
  readonly budget?: number;
}

interface Trail {
  readonly node: Node;
  readonly heading: number;
  readonly steps: number;
  readonly hasPassed: boolean;
  readonly isEnd: boolean;
  readonly before: Trail | undefined;
}

/**
 * The cheapest path from a stop, through its lead, to an ending. It never touches a rod, and meets
 * other wires only to cross them at a right angle. This is Dijkstra's search, in buckets of cost.
 */
export function route(sheet: Sheet, stop: Node, lead: Node, errand: Errand): Node[] | undefined {
  const { ending, passing, budget = Infinity } = errand;
  const headings = [1, sheet.columns, -1, -sheet.columns];
  const buckets: (Trail[] | undefined)[] = [];
  const isSettled = new Uint8Array(8 * sheet.uses.length);
  const add = (cost: number, trail: Trail): void => {
    if (cost <= budget) (buckets[cost] ??= []).push(trail);
  };
  const heading = headings.indexOf(lead - stop);
  add(0, { node: lead, heading, steps: 1, hasPassed: !passing, isEnd: false, before: undefined });

  const extend = (cost: number, trail: Trail, next: number): void => {
    const node = trail.node + headings[next];
    const isCrossing = sheet.uses[node] === (next % 2 === 0 ? 'down' : 'across');
    if (sheet.uses[node] !== 'free' && !isCrossing) return;

    const isStraight = next === trail.heading;
    const total = cost + STEP_COST + (isStraight ? 0 : CORNER_COST)
      + (isCrossing ? CROSSING_COST : 0);
    const hasPassed = trail.hasPassed || (isStraight && passing?.(trail.node) === true);
    const onward = {
      node,
      heading: next,
      steps: trail.steps + 1,
      hasPassed,
      isEnd: false,
      before: trail,
    };
    const extra = hasPassed ? ending(node, onward.steps) : undefined;
    if (extra !== undefined) add(total + extra, { ...onward, isEnd: true });
    if (!sheet.isOnRim(node)) add(total, onward);
  };

  for (let cost = 0; cost < buckets.length; cost++) {
    for (const trail of buckets[cost] ?? []) {
      if (trail.isEnd) return [stop, ...nodesOf(trail)];
      const state = 8 * trail.node + 2 * trail.heading + Number(trail.hasPassed);
      if (isSettled[state] === 1) continue;
      isSettled[state] = 1;

      const mayTurn = trail.node === lead || sheet.uses[trail.node] === 'free';
      for (const turn of mayTurn ? [0, 1, 3] : [0]) extend(cost, trail, (trail.heading + turn) % 4);
    }
  }
  return undefined;
}

function nodesOf({ node, before }: Trail): Node[] {
  return before ? [...nodesOf(before), node] : [node];
}

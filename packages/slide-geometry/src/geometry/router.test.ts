import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findRoute, isOnBorder } from './router.js';

const [COLUMNS, ROWS] = [7, 6];
const STEPS = [1, COLUMNS, -1, -COLUMNS];
const NODES = [...Array(COLUMNS * ROWS).keys()];
const INNER = [1, 2, 3, 4].flatMap((row) =>
  [1, 2, 3, 4, 5].map((column) => row * COLUMNS + column)
);

const forEachNode = (...values) =>
  fc.array(fc.noBias(fc.constantFrom(...values)), {
    minLength: NODES.length,
    maxLength: NODES.length,
  });
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });

const tasks = fc.record({
  states: forEachNode(...Array(7).fill('free'), 'horizontal', 'vertical', 'taken'),
  lead: fc.constantFrom(...INNER),
  step: fc.constantFrom(...STEPS),
  endCosts: forEachNode(...Array(30).fill(undefined), 0, 3, 8),
  gates: maybe(forEachNode(false, false, false, true)),
  maxCost: maybe(fc.nat(40)),
});

/** The cost of going on from `node`, entered by `step`, by `next`: Infinity if that is not allowed. */
function costOfStep({ states }, node, step, next) {
  const crossable = Math.abs(next) === 1 ? 'vertical' : 'horizontal';
  const mayTurn = !['horizontal', 'vertical'].includes(states[node]);
  if (!INNER.includes(node) || next === -step || (next !== step && !mayTurn)) return Infinity;
  return (next === step ? 2 : 9) + ({ free: 0, [crossable]: 1 }[states[node + next]] ?? Infinity);
}

/** The least cost of a route, by a depth-first search that goes on wherever it gets more cheaply. */
function leastCost(task) {
  const costs = new Map();
  let least = Infinity;
  const visit = (node, step, hasPassed, cost) => {
    const key = [node, step, hasPassed].join();
    if (cost >= (costs.get(key) ?? Infinity)) return;
    costs.set(key, cost);
    for (const next of STEPS) {
      const passes = hasPassed || (next === step && task.gates[node]);
      const total = cost + costOfStep(task, node, step, next);
      if (passes) least = Math.min(least, total + (task.endCosts[node + next] ?? Infinity));
      visit(node + next, next, passes, total);
    }
  };
  visit(task.lead, task.step, !task.gates, 0);
  return least;
}

function costOfRoute(task, route) {
  const turns = route.slice(1, -1).map((
    node,
    index,
  ) => [node, node - route[index], route[index + 2] - node]);
  expect(turns.filter(([, , next]) => !STEPS.includes(next))).toEqual([]);
  const passes = !task.gates
    || turns.some(([node, step, next]) => step === next && task.gates[node]);
  const end = passes ? task.endCosts[route.at(-1)] : Infinity;
  return turns.reduce((cost, turn) => cost + costOfStep(task, ...turn), end);
}

const gridOf = ({ states }) => ({ columns: COLUMNS, rows: ROWS, states });

test('a route keeps the rules, and no cheaper one does', () => {
  const seen = { found: 0, none: 0 };
  fc.assert(
    fc.property(tasks, (task) => {
      const { lead, step, endCosts, gates, maxCost } = task;
      const route = findRoute(gridOf(task), lead - step, lead, {
        endCost: (node) => endCosts[node],
        through: gates && ((node) => gates[node]),
        maxCost,
      });
      seen[route ? 'found' : 'none']++;
      const least = leastCost(task);
      expect(route ? costOfRoute(task, route) : Infinity).toBe(least > maxCost ? Infinity : least);
      if (route) expect(route.slice(0, 2)).toEqual([lead - step, lead]);
    }),
    { numRuns: 500 },
  );
  expect(Math.min(seen.found, seen.none)).toBeGreaterThan(100);
});

test('the goal is told how many steps the route has taken', () => {
  fc.assert(fc.property(tasks, fc.integer({ min: 2, max: 6 }), ({ lead, step }, wanted) => {
    const route = findRoute(gridOf({ states: NODES.map(() => 'free') }), lead - step, lead, {
      endCost: (_, steps) => (steps === wanted ? 0 : undefined),
    });
    expect(route).toHaveLength(wanted + 1);
  }));
});

test('the border is all but the inner nodes', () => {
  expect(NODES.filter((node) => !isOnBorder(gridOf({}), node))).toEqual(INNER);
});

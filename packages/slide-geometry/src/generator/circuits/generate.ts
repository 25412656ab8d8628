import { letters } from '../../level/ids.js';
import { FORMAT, type Level, type Point } from '../../level/level.js';
import { pathFinder, withoutStraightPoints } from '../../level/paths.js';
import { measureTemptation } from '../../solver/temptation.js';
import { inspectLevel } from '../../level/inspect.js';
import { findWarnings } from '../../level/warnings.js';
import { Random } from '../random.js';
import { WiringGrid } from '../wiring-grid.js';
import { Network, type Tail } from './network.js';
import type { CircuitRecipe } from './recipe.js';
import { Tangle, toRod } from './tangle.js';

/** The most tempting of this many sound levels is kept. */
const CANDIDATES = 3;

export function generateCircuit(seed: number, recipe: CircuitRecipe): Level {
  const random = new Random(seed);
  const candidates: { level: Level; share: number }[] = [];
  while (candidates.length < CANDIDATES) {
    const level = tryCircuit(random, recipe, Math.floor(recipe.hubs.length / 4));
    if (!level?.junctions.length) continue;
    // A level that no order of clicks clears has no measure.
    const share = measureTemptation(level, { plays: 0 })?.share;
    if (share !== undefined) candidates.push({ level, share });
  }
  return candidates.sort((a, b) => b.share - a.share)[0].level;
}

/** A valid level with no warnings, unless more than `mostMissing` of the hubs find no room. */
export function tryCircuit(
  random: Random,
  recipe: CircuitRecipe,
  mostMissing = 0,
): Level | undefined {
  const grid = new WiringGrid(...recipe.size);
  const tangle = new Tangle(random, grid);
  if (!tangle.grow(recipe)) return undefined;
  const network = new Network(random, grid, tangle.order);
  let missing = 0;
  for (const hub of recipe.hubs) if (!network.add(hub) && ++missing > mostMissing) return undefined;
  const wires = network.addButtons();
  const level = wires && assemble(grid, network, wires);
  return level && inspectLevel(level).problems.length === 0 && findWarnings(level).length === 0
    ? level
    : undefined;
}

/** Ids go by position, so that they give nothing of the solution away. */
function assemble(grid: WiringGrid, network: Network, tails: readonly Tail[]): Level {
  const named = <T extends { readonly at: Point }>(
    parts: readonly T[],
    idAt: (index: number) => string,
  ): (T & { id: string })[] =>
    parts.toSorted((a, b) => a.at[0] - b.at[0] || a.at[1] - b.at[1]).map((part, index) => ({
      id: idAt(index),
      ...part,
    }));
  const starts = [...new Set(tails.map(({ path }) => path[0]))];
  const ordered = tails.toSorted((a, b) => a.path[a.path.length - 1] - b.path[b.path.length - 1]);
  const parts = {
    rods: ordered.map(({ rod }, index) => toRod(grid, rod, `r${index + 1}`)),
    buttons: named(starts.map((node) => ({ at: grid.pointOf(node) })), letters),
    disconnectors: named(network.disconnectors, (index) => `d${index + 1}`),
    junctions: named(network.junctions, (index) => `j${index + 1}`),
    relays: named(network.relays, (index) => `w${index + 1}`),
  };
  const pathOf = pathFinder(parts);
  const wires = ordered.map(({ path }, index) => {
    const points = path.map((node) => grid.pointOf(node));
    const button = letters(parts.buttons.findIndex(({ at }) => String(at) === String(points[0])));
    const wire = { button, rod: `r${index + 1}`, via: points.slice(1, -1) };
    return {
      ...wire,
      via: pathOf(wire)?.sections.flatMap(withoutStraightPoints).slice(1, -1) ?? [],
    };
  });
  return { format: FORMAT, ...parts, wires };
}

// Writes the generated levels of the second campaign, and prints a table of their figures.
// Players' progress refers to the levels by number, so look at them before committing.
import { readFileSync, writeFileSync } from 'node:fs';
import { tryCircuit } from '../src/generator/circuits/generate.js';
import type { Hub, Link } from '../src/generator/circuits/recipe.js';
import { Random } from '../src/generator/random.js';
import { distance } from '../src/geometry/vector.js';
import { formatLevel } from '../src/level/format.js';
import type { Level } from '../src/level/level.js';
import { readLevel } from '../src/level/parse.js';
import { startPlay } from '../src/play/play.js';
import { puzzleOf } from '../src/solver/puzzle.js';
import { solve } from '../src/solver/solve.js';
import { measureTemptation } from '../src/solver/temptation.js';

/** It is 26 units a side, which fits a phone of 360 pixels. */
const SIZE = [14, 14] as const;
/** Round parts that are nearer to each other than this are hard to tap. */
const FINGER = 4;
const CANDIDATES = 80;
const MOST_TRIES = 8000;

const CUPS: Link[] = ['cup'];
const SNAGS: Link[] = ['cup', 'snag'];
const BRUSHES: Link[] = ['cup', 'brush'];
const ALL: Link[] = ['cup', 'cup', 'snag', 'brush'];

/** Another `seed` replaces a level that is dull. */
type Plan = readonly [name: string, rods: number, links: Link[], hubs: Hub[], seed?: number];

/** A level with no plan teaches one new thing, and its file is written directly. */
const PLANS: readonly (Plan | undefined)[] = [
  undefined,
  undefined,
  undefined,
  undefined,
  ['Far apart', 4, CUPS, ['fork', 'relay', 'elbow']],
  undefined,
  ['Look ahead', 4, SNAGS, ['selector']],
  undefined,
  ['One at a time', 4, CUPS, ['tee', 'fork']],
  undefined,
  ['Take turns', 4, CUPS, ['shared', 'tee']],
  undefined,
  ['Shoulder to shoulder', 5, BRUSHES, ['selector', 'ring']],
  undefined,
  ['Cut in turn', 4, CUPS, ['trident']],
  ['Switchboard', 4, SNAGS, ['selector', 'selector', 'selector']],
  ['Keystone', 5, BRUSHES, ['tee', 'selector']],
  ['Give way', 5, SNAGS, ['shared', 'crossing']],
  ['Echo', 5, ALL, ['broadcast', 'selector']],
  ['Roundabout', 5, ALL, ['shared', 'fork']],
  ['False friends', 6, SNAGS, ['tee', 'relay']],
  ['Tug of war', 5, ALL, ['shared', 'shared']],
  ['Long distance', 5, ALL, ['relay', 'relay', 'tee', 'selector']],
  ['Three wishes', 5, ALL, ['trident', 'elbow']],
  ['Crosstalk', 6, ALL, ['crossing', 'tee', 'selector']],
  ['Snare', 6, ALL, ['broadcast', 'shared']],
  ['Signal box', 6, ALL, ['selector', 'shared', 'tee']],
  ['Hairpin', 6, ALL, ['fork', 'selector', 'relay', 'tee']],
  ['Clockwork', 7, ALL, ['shared', 'tee', 'fork']],
  ['Grand central', 7, ALL, ['selector', 'broadcast', 'shared', 'tee']],
];

/** Traps and rods that block several count for a level. Corners, idle parts and crowds count against it. */
function interestOf(level: Level): number {
  const solution = solve(startPlay(level));
  const temptation = measureTemptation(level, { plays: 0 });
  if (solution.kind !== 'solved' || !temptation) return -Infinity;
  const blockers = puzzleOf(startPlay(level)).blockers.flat();
  const blocksSeveral = new Set(blockers).size < blockers.length;
  const switches = [...level.disconnectors, ...level.junctions];
  const idle = switches.filter(({ id }) => !solution.clicks.includes(id)).length;
  const corners = new Set(level.wires.flatMap(({ via }) => via.map(String))).size;
  const discs = [...level.buttons, ...switches, ...level.relays].map(({ at }) => at)
    .concat(level.relays.flatMap(({ receivers }) => receivers));
  const crowded =
    discs.filter((at) => discs.some((other) => other !== at && distance(at, other) < FINGER))
      .length;
  const arcs = level.rods.flatMap((rod) => rod.arcs).length;
  return 12 * Math.min(temptation.share, 0.6) + (blocksSeveral ? 4 : 0) + solution.clicks.length / 3
    - 8 * idle - 5 * crowded - corners - arcs;
}

function make([name, rods, links, hubs, seed = 0]: Plan, number: number): Level {
  const random = new Random(1000 * seed + number);
  const found: { level: Level; interest: number }[] = [];
  for (let tries = 0; tries < MOST_TRIES && found.length < CANDIDATES; tries++) {
    const level = tryCircuit(random, { rods, size: SIZE, links, hubs });
    if (level) found.push({ level, interest: interestOf(level) });
  }
  const best = found.sort((a, b) => b.interest - a.interest).at(0);
  if (!best) throw new Error(`There is no room for level ${number}`);
  return { ...best.level, name };
}

const percent = (share = 0): string => `${(100 * share).toFixed(0)}%`;

PLANS.forEach((plan, index) => {
  const file = new URL(`../levels/circuits/${index + 1}.json`, import.meta.url);
  if (plan) writeFileSync(file, `${formatLevel(make(plan, index + 1))}\n`);
  const level = readLevel(JSON.parse(readFileSync(file, 'utf8')));
  const { clicks, share, cleared } = measureTemptation(level) ?? {};
  const cells = [
    index + 1,
    level.name,
    level.rods.length,
    clicks,
    percent(share),
    percent(cleared),
  ];
  console.log(`| ${cells.join(' | ')} |`);
});

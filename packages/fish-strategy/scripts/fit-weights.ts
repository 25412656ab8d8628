// Rewrites the evaluation's weights.ts by least squares over self-play games. The arguments are the
// number of games and the first seed.
import { writeFileSync } from 'node:fs';
import { IslandSolver } from '../src/engine/endgame/island-solver.js';
import { Evaluator, phaseBlend, unitOf } from '../src/engine/eval/evaluate.js';
import * as F from '../src/engine/eval/features.js';
import { EnginePosition } from '../src/engine/position/position.js';
import { TimeManager } from '../src/engine/search/timeman.js';
import { LeastSquares } from './least-squares.js';
import { PENGUINS, type Sample, selfPlay } from './self-play.js';

const COLUMNS = 6;
const HEADER = `// Written by scripts/fit-weights.ts.

/**
 * What one of each feature is worth. The columns are in pairs, for the player in turn and for the
 * others: while placing, in the opening, and in the ending.
 */
export const WEIGHTS: readonly (readonly number[])[] = [`;

const [games = 3000, firstSeed = 0] = process.argv.slice(2).map(Number);
const fit = new LeastSquares(F.FEATURE_COUNT * COLUMNS);

// Regularisation: where the games say little, a weight stays small and alike for both players.
for (let unknown = 0; unknown < F.FEATURE_COUNT * COLUMNS; unknown++) {
  fit.add([[unknown, 1]], 0, 5);
  if (unknown % 2 === 1) fit.add([[unknown, 1], [unknown - 1, -1]], 0, 40);
}
for (let seed = firstSeed; seed < firstSeed + games; seed++) selfPlay(seed).forEach(addSample);
writeFileSync(new URL('../src/engine/eval/weights.ts', import.meta.url), format(fit.solve()));

function addSample({ state, isPlacing, margin }: Sample): void {
  const position = new EnginePosition(state, isPlacing ? PENGUINS : 0);
  const islandSolver = new IslandSolver(position, new TimeManager({ nodes: 4000 }));
  const evaluator = new Evaluator(position, islandSolver);
  evaluator.evaluate();
  const { features, securedFish, sharedTiles } = evaluator.info;
  if (sharedTiles === 0) return;

  const terms = phaseBlend(evaluator.phase).flatMap((part, pair) =>
    Array.from(features, (amount, index) => {
      const feature = index % F.FEATURE_COUNT;
      const player = Math.floor(index / F.FEATURE_COUNT);
      const worth = (player === 0 ? part : -part) * unitOf(position, feature);
      return [feature * COLUMNS + 2 * pair + player, amount * worth] as const;
    }).filter(([, amount]) => amount !== 0)
  );
  // Errors count in average tiles. They count less early on, and in games that are decided.
  const { meanFish } = position.grid;
  const variance = (meanFish * (0.5 + sharedTiles / 48)) ** 2 * (1 + (margin / meanFish / 12) ** 2);
  fit.add(terms, margin - position.rootMargin - securedFish[0] + securedFish[1], 1 / variance);
}

function format(weights: readonly number[]): string {
  const features = Object.entries(F).filter(([name]) => !name.endsWith('_COUNT'));
  const rows = features.sort((a, b) => a[1] - b[1]).map(([name, feature]) => {
    const row = weights.slice(feature * COLUMNS, (feature + 1) * COLUMNS);
    return `  [${row.map((weight) => Number(weight.toFixed(3))).join(', ')}], // ${name}`;
  });
  return [HEADER, ...rows, '];', ''].join('\n');
}

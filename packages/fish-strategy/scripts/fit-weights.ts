// Rewrites src/engine/eval/weights.ts from self-play. Arguments: the number of games and the first seed.
import { writeFileSync } from 'node:fs';
import { Islands } from '../src/engine/endgame/island-solver.js';
import { Evaluator, mixOf, unitOf } from '../src/engine/eval/evaluate.js';
import * as F from '../src/engine/eval/features.js';
import { Game } from '../src/engine/position/position.js';
import { Meter } from '../src/engine/search/timeman.js';
import { LeastSquares } from './least-squares.js';
import { type Lesson, PENGUINS, selfPlay } from './self-play.js';

const COLUMNS = 6;
const HEADER = `// Written by scripts/fit-weights.ts.

/**
 * What one of each feature is worth. The columns are in pairs, for the player in turn and for the
 * others: while placing, in the opening, and in the ending.
 */
export const WEIGHTS: readonly (readonly number[])[] = [`;

const [games = 3000, firstSeed = 0] = process.argv.slice(2).map(Number);
const fit = new LeastSquares(F.FEATURE_COUNT * COLUMNS);

// Where the games say little, a weight stays small and the same for both players.
for (let unknown = 0; unknown < F.FEATURE_COUNT * COLUMNS; unknown++) {
  fit.add([[unknown, 1]], 0, 5);
  if (unknown % 2 === 1) fit.add([[unknown, 1], [unknown - 1, -1]], 0, 40);
}
for (let seed = firstSeed; seed < firstSeed + games; seed++) selfPlay(seed).forEach(learn);
writeFileSync(new URL('../src/engine/eval/weights.ts', import.meta.url), format(fit.solve()));

function learn({ state, isPlacing, margin }: Lesson): void {
  const game = new Game(state, isPlacing ? PENGUINS : 0);
  const evaluator = new Evaluator(game, new Islands(game, new Meter({ nodes: 4000 })));
  evaluator.estimate();
  const { features, assured, sharedTiles } = evaluator.survey;
  if (sharedTiles === 0) return;

  const terms = mixOf(evaluator.stage).flatMap((part, pair) =>
    Array.from(features, (amount, index) => {
      const feature = index % F.FEATURE_COUNT;
      const player = Math.floor(index / F.FEATURE_COUNT);
      const worth = (player === 0 ? part : -part) * unitOf(game, feature);
      return [feature * COLUMNS + 2 * pair + player, amount * worth] as const;
    }).filter(([, amount]) => amount !== 0)
  );
  // Errors count in average tiles. They count less early on, and in games that are decided.
  const { meanFish } = game.grid;
  const doubt = (meanFish * (0.5 + sharedTiles / 48)) ** 2 * (1 + (margin / meanFish / 12) ** 2);
  fit.add(terms, margin - game.headStart - assured[0] + assured[1], 1 / doubt);
}

function format(weights: readonly number[]): string {
  const features = Object.entries(F).filter(([name]) => !name.endsWith('_COUNT'));
  const rows = features.sort((a, b) => a[1] - b[1]).map(([name, feature]) => {
    const row = weights.slice(feature * COLUMNS, (feature + 1) * COLUMNS);
    return `  [${row.map((weight) => Number(weight.toFixed(3))).join(', ')}], // ${name}`;
  });
  return [HEADER, ...rows, '];', ''].join('\n');
}

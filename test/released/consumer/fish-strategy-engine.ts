import {
  analyse,
  analysePlacement,
  type Analysis,
  type AnalysisOptions,
  type Budget,
  engineStrategy,
  type NodeBudget,
  type Outcome,
  type PlacementOptions,
  type RankedChoice,
  type Strength,
  type StrengthOptions,
  STRENGTHS,
  type TimeBudget,
} from '@proj/fish-strategy/engine';
import {
  type Action,
  type Move,
  type Position,
  type State,
  type Strategy,
  whyNotMove,
  whyNotPlace,
} from '@proj/fish-core';
import assert from 'node:assert/strict';
import { passes, reads, readsAndPasses } from './contract.js';
import { state } from './positions.js';
import { has } from './results.js';

// The released types.
reads<
  Analysis<Move>,
  {
    best: readonly RankedChoice<Move>[];
    depth: number;
    exact: boolean;
    nodes: number;
    proven: boolean;
  }
>();
passes<AnalysisOptions, Budget & { lines?: number }>();
passes<Budget, (NodeBudget | TimeBudget) & { shouldStop?: () => boolean }>();
passes<NodeBudget, { nodes: number }>();
reads<Outcome, 'win' | 'draw' | 'loss'>();
passes<PlacementOptions, AnalysisOptions & { penguins?: number }>();
reads<
  RankedChoice<Move>,
  { choice: Move; line: readonly Action[]; outcome?: Outcome; score: number }
>();
reads<
  RankedChoice<Position>,
  { choice: Position; line: readonly Position[]; outcome?: Outcome; score: number }
>();
readsAndPasses<Strength, 'beginner' | 'casual' | 'strong' | 'expert'>();
passes<StrengthOptions, { seed?: number; shouldStop?: () => boolean; strength: Strength }>();
passes<TimeBudget, { milliseconds: number; now: () => number }>();

// The released signatures.
analyse satisfies (state: State, options: AnalysisOptions) => Analysis<Move>;
analysePlacement satisfies (state: State, options: PlacementOptions) => Analysis<Position>;
engineStrategy satisfies (options: Budget | StrengthOptions) => Strategy;
STRENGTHS satisfies readonly ['beginner', 'casual', 'strong', 'expert'];

// The released behaviour.
const shouldStop = (): boolean => false;
const analysis = analyse(state, { nodes: 10_000, lines: 1, shouldStop });
has(analysis, { exact: true, proven: true, best: [{ outcome: 'win', score: 1 }] });
assert(analysis.depth > 0 && analysis.nodes > 0);
has(analysis.best[0].line[0], analysis.best[0].choice);

let clock = 0;
const now = (): number => clock++;
const placement = analysePlacement(state, {
  milliseconds: 50,
  now,
  penguins: 2,
  lines: 2,
  shouldStop,
});
assert.equal(whyNotPlace(state, placement.best[0].choice), undefined);

assert.equal(STRENGTHS.join(), 'beginner,casual,strong,expert');
for (const strategy of [
  engineStrategy({ nodes: 100 }),
  engineStrategy({ milliseconds: 5, now, shouldStop }),
  engineStrategy({ strength: 'beginner', seed: 1, shouldStop }),
]) {
  assert.equal(whyNotMove(state, strategy.move(state)), undefined);
}

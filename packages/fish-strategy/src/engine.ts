export { analyse, analysePlacement } from './engine/analyse.js';
export type { Analysis, Outcome, RankedChoice } from './engine/analysis.js';
export type { AnalysisOptions, Budget, PlacementOptions } from './engine/options.js';
export { engineStrategy, type Strength, STRENGTHS } from './engine/strategy.js';

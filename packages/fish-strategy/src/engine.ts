export { analyse, analysePlacement } from './engine/analyse.js';
export type { Analysis, Outcome, RankedChoice } from './engine/analysis.js';
export type {
  AnalysisOptions,
  Budget,
  NodeBudget,
  PlacementOptions,
  TimeBudget,
} from './engine/options.js';
export { type ChoiceReview, reviewMove, reviewPlacement } from './engine/review-choice.js';
export { findMistakes, reviewGame, type TurnReview } from './engine/review-game.js';
export {
  engineStrategy,
  type PenguinCount,
  type Strength,
  type StrengthOptions,
  STRENGTHS,
} from './engine/strategy.js';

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
export { findMistakes, reviewGame, reviewTurn, type TurnReview } from './engine/review-game.js';
export type { GamePhase } from './engine/review-phase.js';
export {
  type Losses,
  type Mistake,
  type PlayerLosses,
  type ReviewSummary,
  summariseReviews,
  type SummaryOptions,
} from './engine/review-summary.js';
export {
  chooseTurns,
  type GameTurns,
  type RecordedTurn,
  type SourcedRecord,
} from './engine/review-turns.js';
export {
  engineStrategy,
  type PenguinCount,
  type Strength,
  type StrengthOptions,
  STRENGTHS,
} from './engine/strategy.js';

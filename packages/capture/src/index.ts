export { latestStart, slowestSpeed, verdictGrid } from './advice.js';
export { assess, type Assessment, report } from './assess.js';
export { APPEARS_IN_LIST, MAX_MONSTERS, RANGES } from './chase.js';
export type { Cell, Chase, Field, Monster, Player } from './chase.js';
export { parseChase, parseField, parseMonsters, parsePlayer } from './parse.js';
export { type Plan, type PlanOptions, planRoute, type RouteStop } from './route/plan.js';
export type { Path } from '@proj/common';
export { type Prompt, PROMPTS, WELCOME } from './prompts.js';
export { CaptureError } from './problem.js';
export type { Problem, ProblemCode, Result } from './problem.js';
export {
  type AppearedMonster,
  type ComingMonster,
  type ListedMonster,
  type RankedMonster,
  rankMonsters,
} from './rank.js';
export { formatClock } from './time.js';
export { type List, type Verdict, VERDICTS } from './verdict.js';

export { advance, settle } from './advance.js';
export { click } from './click.js';
export { formatLevel, RADIUS, ROD_WIDTH, SPEED } from './level.js';
export type { Arc, Bulge, Button, Disconnector, Level, Line, Point, Rod, Wire } from './level.js';
export { parseLevel } from './parse-level.js';
export { isAtRest, startPlay } from './play.js';
export type { Contact, Play, PlayEvent, Status, Step } from './play.js';
export { SlideError } from './problem.js';
export type { Path, Problem, ProblemCode, Result } from './problem.js';
export { type Outcome, outcomeOf, parseScript, playScript, type Script } from './script.js';
export { type RodShape, type Shapes, shapesOf, type Stroke, type WireShape } from './shapes.js';
export {
  type Hint,
  hint,
  type NoSolution,
  type Solution,
  solve,
  type SolveOptions,
} from './solver/solve.js';
export { findWarnings, type Warning } from './warnings.js';

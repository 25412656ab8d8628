export { escapeControls, type Path } from '@proj/common';
export { type Problem, type ProblemCode, type Result, SlideError } from './input/problem.js';
export { type CutOffRod, findCutOffRods } from './level/cut-off.js';
export { formatLevel, type LevelFile, toLevelFile } from './level/format.js';
export { type Inspection, inspectLevel, type LevelProblem } from './level/inspect.js';
export { RADIUS, ROD_WIDTH, SPEED } from './level/level.js';
export type {
  Arc,
  Bulge,
  Button,
  Disconnector,
  Junction,
  Level,
  Line,
  Point,
  Relay,
  Rod,
  Side,
  Wire,
} from './level/level.js';
export { parseLevel } from './level/parse.js';
export { findUnknownKeys, type UnknownKey } from './level/unknown-keys.js';
export { findWarnings, type Warning } from './level/warnings.js';
export { advance, settle } from './play/advance.js';
export { click } from './play/click.js';
export { type Clickable, clickablesAt, clickablesOf } from './play/clickables.js';
export { isAtRest, startPlay } from './play/play.js';
export type { Contact, Play, PlayEvent, Status, Step } from './play/play.js';
export { type Outcome, outcomeOf, parseScript, playScript, type Script } from './play/script.js';
export {
  type RodShape,
  type Shapes,
  shapesOf,
  type Stroke,
  type WireShape,
} from './play/shapes.js';
export { checkLevel, type LevelCheck } from './solver/check.js';
export type { Difficulty } from './solver/difficulty.js';
export {
  type Hint,
  hint,
  type NoSolution,
  type Solution,
  solve,
  type SolveOptions,
} from './solver/solve.js';

// How every Fish library builds its problems, so that all of them read alike.
export { describeProblem } from './describe-problem.js';
export { attempt, formatPath, problem, raise, requireWhole, unwrap } from './problem.js';
export { escapeControls } from './text.js';

// How every Fish library builds its problems, so that all of them read alike.
export { attempt, formatPath, problem, raise, requireWhole, unwrap } from './problem.js';
export { escapeControls } from './text.js';

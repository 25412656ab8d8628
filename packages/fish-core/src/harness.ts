export { xboardAnswer, xstateAnswer } from './harness-answers.js';
export { parseXboardInput, parseXstrategyInput, parseXtreeInput } from './json/harness-input.js';
export type { XboardInput, XstrategyInput, XtreeInput } from './json/harness-input.js';

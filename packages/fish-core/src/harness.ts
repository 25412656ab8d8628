export { xboardAnswer, xstateAnswer } from './harness-answers.js';
export {
  parseXboardInput,
  parseXrefInput,
  parseXstrategyInput,
  parseXtreeInput,
} from './json/harness-input.js';
export { type Harness, HARNESSES, identifyHarness } from './json/identify.js';
export type { XboardInput, XrefInput, XstrategyInput, XtreeInput } from './json/harness-input.js';

// Generators for property tests. They need fast-check, an optional peer dependency.
export {
  arbitraryXboardInput,
  arbitraryXrefInput,
  arbitraryXstateInput,
  arbitraryXstrategyInput,
  arbitraryXtreeInput,
} from './arbitraries/inputs.js';
export type { InputConstraints } from './arbitraries/layouts.js';
export { arbitraryBoard, arbitraryState } from './arbitraries/states.js';
export type { BoardConstraints, Bounds, StateConstraints } from './arbitraries/states.js';

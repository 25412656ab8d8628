// Generators for property tests. They need fast-check, an optional peer dependency.
export { arbitraryBoard, type BoardConstraints, type Bounds } from './arbitraries/boards.js';
export {
  arbitraryXboardInput,
  arbitraryXrefInput,
  arbitraryXstateInput,
  arbitraryXstrategyInput,
  arbitraryXtreeInput,
} from './arbitraries/inputs.js';
export type { InputConstraints } from './arbitraries/layouts.js';
export { arbitraryState, type StateConstraints } from './arbitraries/states.js';

import {
  type BoardConstraints,
  type Bounds,
  type StateConstraints,
} from '@proj/fish-core/arbitraries';
import { passes } from './contract.js';

// The released types.
passes<
  StateConstraints,
  BoardConstraints & {
    penguins?: Bounds;
    phase?: 'placing' | 'moving' | 'over';
    players?: Bounds;
    rules?: 'course' | 'classic' | 'any';
  }
>();

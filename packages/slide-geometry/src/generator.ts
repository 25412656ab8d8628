export { endlessLevel } from './generator/endless.js';
export {
  type FormatOption,
  GENERATED_RODS,
  generateLevel,
  type GenerateOptions,
} from './generator/generate.js';
export { type Difficulty, measureDifficulty } from './solver/difficulty.js';
export { measureTemptation, type Temptation } from './solver/temptation.js';

export { endlessLevel } from './generator/endless.js';
export { GENERATED_RODS, generateLevel, type GenerateOptions } from './generator/generate.js';
export { type Difficulty, measureDifficulty } from './solver/difficulty.js';

export { type Difficulty, measureDifficulty } from './solver/difficulty.js';
export { generateLevel, type GenerateOptions } from './generator/generate.js';

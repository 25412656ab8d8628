export { type Difficulty, measureDifficulty } from './difficulty.js';
export { generateLevel, type GenerateOptions } from './generator/generate.js';

export { fuzz, fuzzAll } from './fuzz/fuzz.js';
export type { CountedFailure, FuzzAllResult, FuzzResult } from './fuzz/fuzz.js';
export type { FuzzFailure, FuzzOptions } from './fuzz/fuzzer.js';
export type { GeneratorOptions } from './fuzz/inputs.js';
export { generatePairs, type GeneratePairsOptions } from './fuzz/pairs.js';
export { formatFuzzFailure } from './report/fuzz-failure.js';

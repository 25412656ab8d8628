export * from './json-limits.js';
export * from './problem.js';
export * from './text.js';
export * from './values.js';

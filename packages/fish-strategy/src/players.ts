export { createStrategy, type CreateStrategyOptions } from './players/create-strategy.js';
export { type EngineEffort, parsePlayerSpec, type PlayerSpec } from './players/spec.js';

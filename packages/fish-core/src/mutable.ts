export { PASS } from './mutable/encoding.js';
export { mutableState } from './mutable/mutable-state.js';
export type { MutableState, MutableStateOptions } from './mutable/types.js';
export { MutableGame } from './records/mutable-game.js';

// What the module exports. `../index.d.ts` describes each.
export { analyse, hasOnlyIslands } from './exports/analysis';
export { addPlayer, finishPosition, newList, newModel, newPosition } from './exports/setup';
export { keep, release } from './support/arena';

export * from './exports/inspection';
export { FEATURES_PER_MOVE, MOVE_FEATURE_COUNT, POLICY_SCALE } from './search/move-features';

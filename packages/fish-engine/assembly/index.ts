// What the module exports. `../index.d.ts` describes each.
export { analyse, hasOnlyIslands } from './exports/analysis';
export { addPlayer, finishPosition, newList, newModel, newPosition } from './exports/setup';
export { keep, release } from './support/arena';

export { headShare, HIDDEN, SEAT_INPUTS, WEIGHT_SCALE } from './eval/network-layout';
export * from './exports/inspection';
export { FEATURES_PER_MOVE, MOVE_FEATURE_COUNT } from './search/move-features';

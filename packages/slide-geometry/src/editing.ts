export {
  addArc,
  addButton,
  addDisconnector,
  addJunction,
  addRelay,
  addRod,
  addWire,
  EMPTY_LEVEL,
} from './editing/add.js';
export { movePart, removePart, turnPart } from './editing/change.js';
export { type PartAt, partAt } from './editing/part-at.js';
export type { LevelDraft } from './editing/route-between.js';
export { routeWire } from './editing/route-wire.js';

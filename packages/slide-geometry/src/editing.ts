export { type LevelDraft, routeWire } from './editing/route-wire.js';

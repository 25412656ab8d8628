export { MarkFilter } from './byte-order-marks.js';
export { InputError } from './input-error.js';
export type { ArrayLimit } from './json-stream.js';
export { readJsonValues, readSoleValue } from './json-values.js';
export { type JsonNode, visitJson } from './json-visitor.js';
export { LineIndex, type Place } from './place.js';

export { decodeChunks, decodeWhole } from './decode.js';
export { InputError } from './input-error.js';
export { MAX_BYTES } from './json-stream.js';
export { isContainer, readJsonValues, readSoleValue } from './json-values.js';
export { LineIndex, type Place, placeAfter, START } from './place.js';

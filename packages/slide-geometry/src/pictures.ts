export { jointsOf } from './runs.js';
export { drawSvg, frameOf, rodPath } from './svg.js';

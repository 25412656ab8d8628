export { jointsOf, type Route } from './runs.js';
export { drawSvg, frameOf, rodPath } from './svg.js';

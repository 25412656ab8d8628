export { jointsOf } from './level/runs.js';
export { drawSvg, frameOf, rodPath } from './pictures/svg.js';

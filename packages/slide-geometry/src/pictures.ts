export { jointsOf } from './pictures/joints.js';
export { drawSvg, frameOf, rodPath } from './pictures/svg.js';

export { draftShapes } from './pictures/draft.js';
export { jointsOf } from './pictures/joints.js';
export { drawInspectionSvg, drawSvg, frameOf, rodPath } from './pictures/svg.js';

export { parseScene, type Scene } from './pictures/scene.js';
export { drawSvg } from './pictures/svg.js';
export { drawText } from './pictures/text.js';

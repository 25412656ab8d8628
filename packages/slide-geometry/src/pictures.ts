export { drawSvg } from './svg.js';

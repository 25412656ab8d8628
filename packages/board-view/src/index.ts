export { Board, marked } from './board.js';
export { centreOf, frameOf } from './layout.js';
export type { Arrow } from './overlay.js';
export { PenguinIcon } from './penguin.js';
export { StillBoard } from './still-board.js';
export { BoardThumbnail } from './thumbnail.js';

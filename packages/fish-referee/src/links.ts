export { makeGameLink, parseGameLink } from './links/game-link.js';
export { makeInputLink, parseInputLink } from './links/input-link.js';

export { makeLevelLink, parseLevelLink } from './links/link.js';

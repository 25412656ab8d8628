export { makeLink, parseLink } from './links/link.js';

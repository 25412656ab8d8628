export { formatChaseFile, parseChaseFile } from './sharing/file.js';
export { makeChaseLink, parseChaseLink } from './sharing/link.js';
export { formatMonsterList } from './sharing/list.js';

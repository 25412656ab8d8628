export * from './checking/confirmer.js';
export * from './checking/in-order.js';
export * from './checking/read-write-lock.js';
export * from './checking/reporters.js';
export * from './checking/unless-aborted.js';

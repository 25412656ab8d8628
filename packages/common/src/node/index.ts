// Only for the commands and fish-remote: the other libraries may not use Node.
export * from './shell.js';
export * from './unheard.js';
export * from './whole-files.js';

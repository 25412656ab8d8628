import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const PAGE = 'index.html';
/** Where the page looks for its other files. */
export const ASSET_FOLDER = 'report';
export const ASSETS = {
  'viewer.js': 'text/javascript',
  'viewer.css': 'text/css',
  'licenses.txt': 'text/plain',
};

/** A file of `apps/watch`, whose build is copied beside the commands. */
export function viewerFile(name: string): string {
  return readFileSync(join(__dirname, 'watch', name), 'utf8');
}

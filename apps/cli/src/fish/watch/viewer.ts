import { readFileSync } from 'node:fs';
import { join } from 'node:path';

// The viewer is built from apps/demo/src/watch, beside the commands.
export type * from '../../../../demo/src/watch/feed.js';

export const PAGE = 'index.html';
/** Where the page looks for its other files. */
export const ASSET_FOLDER = 'report';
export const ASSETS = {
  'viewer.js': 'text/javascript',
  'viewer.css': 'text/css',
  'licenses.txt': 'text/plain',
};

export function viewerFile(name: string): string {
  return readFileSync(join(__dirname, 'watch', name), 'utf8');
}

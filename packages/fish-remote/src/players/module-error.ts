import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { escapeControls } from '@proj/common';

/** A frame of a trace, with its place: a URL in an ES module, and a path in CommonJS. */
const FRAME = /^\s+at (?:.*? \(|async )?(.+:\d+:\d+)\)?$/gm;

/** What a `js:` player threw, in one line with its place. A longer trace goes where the module's output does. */
export function describeModuleError(error: unknown, file: string): string {
  const trace = error instanceof Error ? error.stack ?? '' : '';
  const frames = [...trace.matchAll(FRAME)].filter(([, place = '']) =>
    !place.startsWith('node:') && !place.startsWith(__dirname)
  );
  if (frames.length > 1) console.error(frames.map(([frame]) => escapeControls(frame)).join('\n'));
  const place = frames[0]?.[1];
  const note = place
    ? `at ${basename(place.startsWith('file:') ? fileURLToPath(place) : place)}`
    : adviceFor(error, file);
  return note ? `${String(error)} (${note})` : String(error);
}

function adviceFor(error: unknown, file: string): string | undefined {
  // Node does not say where the syntax error of an imported module is.
  if (error instanceof SyntaxError) return `"node --check ${file}" may show where`;
  return /\.[cm]?ts$/.test(file) ? 'compile TypeScript to JavaScript first' : undefined;
}

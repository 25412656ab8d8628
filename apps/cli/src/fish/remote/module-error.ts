import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { escapeControls } from '@proj/common';
import { CommandError } from '../../io/exit.js';
import { tell } from '../../io/output.js';

/** A frame of a trace, with its place: a URL in an ES module, and a path in CommonJS. */
const FRAME = /^\s+at (?:.*? \(|async )?(.+:\d+:\d+)\)?$/gm;

/** What a `js:` player threw, in one line with its place. A longer trace is printed first. */
export function moduleError(error: unknown, file: string, exitCode: number): CommandError {
  const trace = error instanceof Error ? error.stack ?? '' : '';
  const frames = [...trace.matchAll(FRAME)].filter(([, place = '']) =>
    !place.startsWith('node:') && !place.startsWith(__dirname)
  );
  if (frames.length > 1) { for (const [frame] of frames) tell(escapeControls(frame)); }
  const place = frames[0]?.[1];
  const note = place
    ? `at ${basename(place.startsWith('file:') ? fileURLToPath(place) : place)}`
    : adviceFor(error, file);
  return new CommandError(note ? `${String(error)} (${note})` : String(error), exitCode);
}

function adviceFor(error: unknown, file: string): string | undefined {
  // Node does not say where the syntax error of an imported module is.
  if (error instanceof SyntaxError) return `"node --check ${file}" may show where`;
  return /\.[cm]?ts$/.test(file) ? 'compile TypeScript to JavaScript first' : undefined;
}

import { basename } from 'node:path';
import { CommandError } from '../../io/exit.js';
import { printable, tell } from '../../io/output.js';

/** Our own code is bundled as CommonJS, so a frame with a URL is the module's or an import of it. */
const MODULE_FRAME = /^\s+at .*?(file:\S+:\d+:\d+)/gm;

/** What a `js:` player threw, in one line with its place. A longer trace is printed first. */
export function moduleError(error: unknown, file: string, exitCode: number): CommandError {
  const frames = error instanceof Error ? [...error.stack?.matchAll(MODULE_FRAME) ?? []] : [];
  if (frames.length > 1) { for (const [frame] of frames) tell(printable(frame)); }
  const place = frames[0]?.[1];
  const note = place ? `at ${decodeURIComponent(basename(place))}` : adviceFor(error, file);
  return new CommandError(note ? `${String(error)} (${note})` : String(error), exitCode);
}

function adviceFor(error: unknown, file: string): string | undefined {
  // Node does not say where the syntax error of an imported module is.
  if (error instanceof SyntaxError) return `"node --check ${file}" may show where`;
  return /\.[cm]?ts$/.test(file) ? 'compile TypeScript to JavaScript first' : undefined;
}

import { parseCsvList } from './csv-list.js';
import { parseJsonList } from './json-list.js';
import { type ListResult, refusal } from './problems.js';

const START = { line: 1, column: 1 };

/** How many characters, besides white space, are read to tell the format. */
const SAMPLE_LENGTH = 4096;

const COMMENT_LINES = /^(\s*\/[/*].*[\r\n])*\s*/;
// A title above a CSV header may start with a bracket too, as in `[draft] Monsters`.
const OBJECT_START = /^\{\s*(["'“}/]|\w+:|$)/;
const ARRAY_START = /^\[\s*(("[^"]*"|[\w.-]+)\s*,\s*){0,100}([[\]{/]|null|$)/;

/**
 * Reads a list of monsters from CSV or JSON, whichever the text is.
 *
 * CSV needs a header with the columns `latitude`, `longitude`, `appears` and `exists`, and may have
 * `name`. JSON is an array of objects with those keys, such an array under the key `monsters`, or
 * such objects one after another. The page's labels, such as `Appears at`, do as well. Other columns
 * and keys are named in `ignored`. A time may be marked `(+1 day)` or `(-1 day)`.
 *
 * @param text - The whole text, or its parts in order. Parts are not kept once they are read, so a
 * large file takes little memory.
 * @returns The monsters, or the problems with their lines and columns. Bad text never throws.
 *
 * @example
 * ```ts
 * import { parseMonsterList } from '@proj/capture/lists';
 *
 * const header = 'name,latitude,longitude,appears,exists\n';
 * const good = parseMonsterList(`${header}Moss,5,7,9pm,25`);
 * if (good.ok) console.log(good.value[0]?.appears); // => 1260
 *
 * const bad = parseMonsterList(`${header}Moss,11,7,9pm,25`);
 * if (!bad.ok) console.log(bad.error.line, bad.error.column, bad.error.code); // => 2 2 out-of-range
 * ```
 */
export function parseMonsterList(text: string | Iterable<string>): ListResult {
  if (!isText(text)) return refusal('wrong-shape', 'expected the text of a list', START);
  const parts = wholeCharacters(typeof text === 'string' ? [text] : text);
  try {
    const first = takeSample(parts);
    const sample = first.join('');
    if (sample.trim() === '') {
      return refusal('missing', 'the input is empty; expected CSV or JSON', START);
    }
    if (sample.includes('\0')) {
      return refusal(
        'broken-syntax',
        'this is not a text file; save a workbook as CSV first',
        START,
      );
    }
    const start = sample.replace(COMMENT_LINES, '');
    const isJson = OBJECT_START.test(start) || ARRAY_START.test(start);
    return (isJson ? parseJsonList : parseCsvList)(concatenate(first, parts));
  } finally {
    // Lets the caller's iterator close its file, if reading stopped early.
    parts.return(undefined);
  }
}

/** The parts of an iterable cannot be seen without reading it, so only those of an array are checked. */
function isText(value: unknown): boolean {
  if (Array.isArray(value)) return value.every((part) => typeof part === 'string');
  return typeof value === 'string'
    || (Symbol.iterator in Object(value) && !ArrayBuffer.isView(value));
}

function takeSample(parts: Iterator<string>): string[] {
  const taken = [];
  for (let length = 0; length < SAMPLE_LENGTH;) {
    const next = parts.next();
    if (next.done) break;
    taken.push(next.value);
    length += next.value.trim().length;
  }
  return taken;
}

function* concatenate(first: Iterable<string>, rest: Iterable<string>): Generator<string> {
  yield* first;
  yield* rest;
}

/** The same text, never cut between the two halves of a character such as an emoji. */
function* wholeCharacters(parts: Iterable<string>): Generator<string> {
  let half = '';
  for (const part of parts) {
    const text = half + part;
    half = /[\ud800-\udbff]/.test(text.slice(-1)) ? text.slice(-1) : '';
    yield text.slice(0, text.length - half.length);
  }
  yield half;
}

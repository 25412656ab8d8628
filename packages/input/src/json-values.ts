import { isContainer, whyPastLimit } from '@proj/common';
import { InputError } from './input-error.js';
import { type ArrayLimit, JsonStream, type JsonValue } from './json-stream.js';
import { placeAfter, START } from './place.js';

/** A text this short cannot be past any limit but that of nesting. */
const LONGEST_AT_ONCE = 2 ** 18;

/**
 * The JSON values in a text, each as soon as it is whole. Broken JSON, or a value past a limit,
 * throws an `InputError`, headed by `source`, once the values before it have been handed out.
 */
export function* readJsonValues(
  texts: Iterable<string>,
  source = '',
  limit?: ArrayLimit,
): Generator<JsonValue> {
  let place = START;
  let stream: JsonStream | undefined;
  for (const text of texts) {
    if (!stream && text === '') continue;
    const value = stream ? undefined : parseAtOnce(text);
    if (value) {
      yield { value, place: placeAfter(place, text.slice(0, text.search(/\S/))) };
      place = placeAfter(place, text);
    } else {
      stream ??= new JsonStream(place, limit);
      stream.write(text);
      yield* drain(stream, source);
    }
  }
  stream?.end();
  if (stream) yield* drain(stream, source);
}

/** The value of a text that must hold exactly one. `expects` says what it should be. */
export function readSoleValue(
  texts: Iterable<string>,
  expects: string,
  source = '',
  limit?: ArrayLimit,
): unknown {
  const [first, second] = readJsonValues(texts, source, limit);
  if (!first) throw new InputError(`${source}the input is empty; expected ${expects}`);
  if (!second) return first.value;
  const { place } = second;
  throw new InputError(
    `${source}line ${place.line}: a second JSON value begins; expected only ${expects}`,
    place,
  );
}

/**
 * The one array or object that this text is, if it is one and within the limits. Most inputs
 * arrive so, and `JSON.parse` is done with them before the streaming parser would have started.
 */
function parseAtOnce(text: string): object | undefined {
  // A text that ends in CR may have been cut in the middle of a line end.
  if (text.endsWith('\r') || text.length > LONGEST_AT_ONCE) return undefined;
  try {
    const value: unknown = JSON.parse(text);
    return isContainer(value) && !whyPastLimit(text) ? value : undefined;
  } catch {
    return undefined;
  }
}

function* drain({ values, fault }: JsonStream, source: string): Generator<JsonValue> {
  yield* values.splice(0);
  if (!fault) return;
  const { place, cause } = fault;
  throw new InputError(`${source}line ${place.line}, column ${place.column}: ${cause}`, place);
}

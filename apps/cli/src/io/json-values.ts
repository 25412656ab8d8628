import { CommandError } from './exit.js';
import { JsonStream, type JsonValue, MAX_BYTES, MAX_NESTING } from './json-stream.js';
import { placeAfter, START } from './place.js';

/**
 * The JSON values in a text, each as soon as it is whole. Broken JSON, or a value past a limit,
 * throws a `CommandError`, headed by `source`, once the values before it have been handed out.
 */
export function* readJsonValues(texts: Iterable<string>, source = ''): Generator<JsonValue> {
  let place = START;
  let stream: JsonStream | undefined;
  for (const text of texts) {
    if (!stream && text === '') continue;
    const value = stream ? undefined : soleValue(text);
    if (value) {
      yield { value, place: placeAfter(place, text.slice(0, text.search(/\S/))) };
      place = placeAfter(place, text);
    } else {
      stream ??= new JsonStream(place);
      stream.write(text);
      yield* drain(stream, source);
    }
  }
  stream?.end();
  if (stream) yield* drain(stream, source);
}

/**
 * The one array or object that this text is, if it is one and within the limits. Most inputs
 * arrive so, and `JSON.parse` is done with them before the streaming parser would have started.
 */
function soleValue(text: string): object | undefined {
  // A text that ends in CR may have been cut in the middle of a line end.
  if (text.endsWith('\r') || Buffer.byteLength(text) > MAX_BYTES) return undefined;
  try {
    const value: unknown = JSON.parse(text);
    return isContainer(value) && isNestedWithin(value, MAX_NESTING) ? value : undefined;
  } catch {
    return undefined;
  }
}

export function isContainer(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

function isNestedWithin(value: unknown, levels: number): boolean {
  if (!isContainer(value)) return true;
  return levels > 0 && Object.values(value).every((item) => isNestedWithin(item, levels - 1));
}

function* drain({ values, fault }: JsonStream, source: string): Generator<JsonValue> {
  yield* values.splice(0);
  if (fault !== undefined) throw new CommandError(source + fault);
}

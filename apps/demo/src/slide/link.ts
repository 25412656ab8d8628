// A link holds a format number, and the level's JSON, compressed by zlib and in base64url.
import { InputError, MAX_BYTES, readSoleValue } from '@proj/input';
import { type Level, parseLevel } from '@proj/slide-geometry';

const FORMAT = 1;
/** Chromium refuses an address of 2 MiB. */
const LONGEST_LINK = 2_000_000;

export function levelInText(text: string): Level {
  const parsed = parseLevel(readSoleValue([text], 'a level'));
  if (!parsed.ok) throw new InputError(`it is not a valid level: ${parsed.error.message}`);
  return parsed.value;
}

/** The parts of an address that hold this level. */
export async function packLevel(level: Level): Promise<string[]> {
  const packed = new Blob([JSON.stringify(level)]).stream().pipeThrough(
    new CompressionStream('deflate'),
  );
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  if (base64.length > LONGEST_LINK) throw new InputError('the level is too large for a link');
  return [String(FORMAT), base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')];
}

export async function unpackLevel([format, data = '']: readonly string[]): Promise<Level> {
  if (Number(format) > FORMAT) throw new InputError('it was made by a newer version of this page');
  const text = Number(format) === FORMAT ? await inflate(data) : undefined;
  if (text === undefined) throw new InputError('it is damaged or cut short');
  return levelInText(text);
}

async function inflate(data: string): Promise<string | undefined> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform: (chunk, controller) => {
      size += chunk.length;
      if (size > MAX_BYTES) throw new InputError('the level is past the limit of 16 MiB');
      controller.enqueue(chunk);
    },
  });
  try {
    // Chat programs take the punctuation after a link for a part of it.
    const base64 = data.replace(/[.,;:!?)\]]+$/, '').replaceAll('-', '+').replaceAll('_', '/');
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'));
    return await new Response(stream.pipeThrough(limit)).text();
  } catch {
    if (size > MAX_BYTES) throw new InputError('the level is past the limit of 16 MiB');
    return undefined;
  }
}

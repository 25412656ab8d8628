import type * as Decoding from './decoder.js';
import { cannot } from './exit.js';
import { nameOf, readChunks } from './input.js';

/** Enough bytes to tell an encoding by, even if they end inside a character. */
const ENOUGH_BYTES = 128 * 1024;

/** The text of a file, or of standard input for `-` or no name, as it arrives. */
export function readText(file: string | undefined): Generator<string> {
  return decodeChunks(readChunks(file), nameOf(file));
}

/** Decodes bytes as they arrive. `name` says in a message whose they are. */
export function* decodeChunks(chunks: Iterable<Buffer>, name: string): Generator<string> {
  let decoder: Decoding.Decoder | undefined;
  const decode = (bytes: Buffer, isLast: boolean): string => {
    // Loading the detector takes longer than most commands do, and UTF-8 has no need of it.
    const utf8 = decoder ? undefined : bytes.toString();
    if (utf8 !== undefined && !utf8.includes('\ufffd') && !utf8.includes('\0')) return utf8;
    try {
      decoder ??= (module.require('./decoder.cjs') as typeof Decoding).decoderFor(bytes);
      return decoder(bytes, { isLast });
    } catch (error) {
      throw cannot(`read ${name}`, error);
    }
  };

  let held: Buffer | undefined;
  for (const chunk of chunks) {
    const bytes: Buffer = held ? Buffer.concat([held, chunk]) : chunk;
    const mayEndInCharacter = (bytes.at(-1) ?? 0) > 0x7f;
    held = !decoder && mayEndInCharacter && bytes.length < ENOUGH_BYTES ? bytes : undefined;
    if (!held) yield decode(bytes, false);
  }
  if (held ?? decoder) yield decode(held ?? Buffer.alloc(0), true);
}

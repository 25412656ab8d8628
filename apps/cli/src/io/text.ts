import { isUtf8 } from 'node:buffer';
import { escapeControls } from '@proj/common';
import type * as Decoding from './decoder.js';
import { cannot } from './exit.js';
import { CHUNK_BYTES, nameOf, readChunks } from './input.js';
import { tell } from './output.js';

/** Enough bytes to tell an encoding by, even if few of them are not ASCII. */
const ENOUGH_BYTES = 4 * 2 ** 20;

let chosenEncoding: string | undefined;

/** Loading the detector takes longer than most commands do, and UTF-8 has no need of it. */
function loadDecoding(): typeof Decoding {
  return module.require('./decoder.cjs') as typeof Decoding;
}

/** Makes this the encoding of the user's files. Returns false if there is no such encoding. */
export function chooseEncoding(label: string): boolean {
  chosenEncoding = label;
  return loadDecoding().isEncoding(label);
}

/** The text of a user's file, or of standard input for `-` or no name, as it arrives. */
export function readText(
  file: string | undefined,
  chunks: Iterable<Buffer> = readChunks(file),
): Generator<string> {
  const name = nameOf(file);
  return decodeChunks(chunks, name, chosenEncoding, (guess) => {
    const advice = 'If letters look wrong, name the right one with --encoding.';
    tell(escapeControls(`The encoding of ${name} was guessed to be ${guess}. ${advice}`));
  });
}

/** Decodes bytes as they arrive. `name` says in a message whose they are. */
export function* decodeChunks(
  chunks: Iterable<Buffer>,
  name: string,
  encoding?: string,
  onGuess?: (encoding: string) => void,
): Generator<string> {
  let decoder: Decoding.Decoder | undefined;
  const decode = (bytes: Buffer, isLast: boolean): string => {
    if (!decoder && !encoding && isUtf8(bytes) && !bytes.includes(0)) return bytes.toString();
    try {
      if (!decoder) {
        decoder = loadDecoding().decoderFor(bytes, encoding);
        if (decoder.isGuess) onGuess?.(decoder.encoding);
      }
      return decoder.decode(bytes, { isLast });
    } catch (error) {
      throw cannot(`read ${name}`, error);
    }
  };

  let held: Buffer | undefined;
  for (const chunk of chunks) {
    const bytes: Buffer = held ? Buffer.concat([held, chunk]) : chunk;
    const mayEndInCharacter = (bytes.at(-1) ?? 0) > 0x7f;
    // After a full chunk more is at hand. After a short one, the writer may await our answer.
    const isWorthWaiting = mayEndInCharacter || (chunk.length === CHUNK_BYTES && !isUtf8(bytes));
    held = !decoder && isWorthWaiting && bytes.length < ENOUGH_BYTES ? bytes : undefined;
    if (!held) yield decode(bytes, false);
  }
  if (held ?? decoder) yield decode(held ?? Buffer.alloc(0), true);
}

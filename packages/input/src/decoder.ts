// An entry of its own, because the detector is large: the apps load it only when they need it.
import {
  getBOMEncoding,
  isomorphicDecode,
  isomorphicEncode,
  normalizeEncoding,
  TextDecoder,
} from '@exodus/bytes/encoding.js';
import { chardet } from 'jschardet';
import { ENCODINGS } from './encodings.js';
import { InputError } from './input-error.js';

/**
 * The odds by which the detector's scores are weighed. A few Western names score much alike in
 * several code pages, while a text in another script wins by far.
 */
const ODDS: Partial<Record<string, number>> = { cp1252: 3, cp1250: 2, cp1254: 2, cp1257: 2 };

export interface Decoder {
  /** Its name in the Encoding Standard, such as `windows-1251`. */
  readonly encoding: string;
  /** Whether the bytes could be read in another way too, so that the user should be told. */
  readonly isGuess: boolean;
  /** Turns the next bytes into characters. It throws rather than replace a bad byte. */
  readonly decode: (bytes: Uint8Array, options: { readonly isLast: boolean }) => string;
}

export function isEncoding(label: string): boolean {
  return (normalizeEncoding(label) ?? 'replacement') !== 'replacement';
}

/**
 * The decoder for the text that begins with `sample`. As in a browser, a byte-order mark comes
 * first, then the encoding that the user gave, and then a guess. Throws if the sample is not text.
 */
export function decoderFor(sample: Uint8Array, given?: string): Decoder {
  const unmarked = given ?? guessEncoding(sample);
  const marked = getBOMEncoding(sample);
  const decoder = new TextDecoder(marked ?? unmarked, { fatal: true });
  const { encoding } = decoder;
  return {
    encoding,
    isGuess: !marked && !given && encoding !== 'utf-8',
    decode: (bytes, { isLast }) => {
      try {
        return decoder.decode(bytes, { stream: !isLast });
      } catch {
        throw new InputError(
          `it is cut short, or not all of it is ${encoding.toUpperCase()} text; save it as UTF-8`,
        );
      }
    },
  };
}

function guessEncoding(bytes: Uint8Array): string {
  const [best] = chardet
    .detectAll(evidenceIn(bytes), {
      includeEncodings: ENCODINGS.flatMap(({ detectedAs }) => detectedAs),
      compatNames: false,
      ignoreThreshold: true,
      maxBytes: bytes.length + 1,
    })
    .map(({ encoding, confidence }) => ({
      name: ENCODINGS.find(({ detectedAs }) => detectedAs.includes(encoding ?? ''))?.name,
      score: confidence * (ODDS[encoding ?? ''] ?? 1),
    }))
    .sort((a, b) => b.score - a.score);
  if (best?.name) return best.name;
  throw new InputError(
    'it is not a text file, or is damaged; save a workbook as CSV, and JSON as UTF-8',
  );
}

/**
 * The words that are not ASCII. The detector expects prose, and our English keys and numbers would
 * outvote a few names. Bytes with a zero in them are UTF-16 or not text, and cannot be cut up.
 */
function evidenceIn(bytes: Uint8Array): Uint8Array {
  if (bytes.includes(0)) return bytes;
  const words = isomorphicDecode(bytes).match(/[ @-\xff]+[^]?/g) ?? [];
  return isomorphicEncode(words.filter((word) => /[\x80-\xff]/.test(word)).join('\n'));
}

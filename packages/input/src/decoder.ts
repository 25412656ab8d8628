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

const WESTERN = 'cp1252';
/** A few Western names score much alike in several code pages, so another must win by a factor. */
const CLEAR_LEAD = 3;
const NARROW_LEAD = 1.4;
const OPENING_WORDS = 12;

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
  // Bytes with a zero in them are UTF-16 or not text, and cannot be cut into words.
  const best = bytes.includes(0) ? likeliest(bytes, 1) : likeliestByWords(bytes);
  const name = ENCODINGS.find(({ detectedAs }) => detectedAs.includes(best ?? ''))?.name;
  if (name) return name;
  throw new InputError(
    'it is not a text file, or is damaged; save a workbook as CSV, and JSON as UTF-8',
  );
}

/**
 * The detector expects prose, and rows of English keys would outvote a few names. So the words that
 * are not ASCII decide alone if they can, and otherwise with the first words of the text.
 */
function likeliestByWords(bytes: Uint8Array): string | null | undefined {
  const words = [...new Set(isomorphicDecode(bytes).match(/[@-\xff][ @-\xff]*[^]?/g))];
  const foreign = words.filter((word) => /[\x80-\xff]/.test(word));
  // After an empty line, a word such as BMW is not taken for the signature of an image.
  const lines = (some: string[]): Uint8Array => isomorphicEncode(['', ...some].join('\n'));
  const alone = likeliest(lines(foreign), CLEAR_LEAD);
  if (alone && alone !== WESTERN) return alone;
  return likeliest(lines([...words.slice(0, OPENING_WORDS), ...foreign]), NARROW_LEAD);
}

/** The detector's choice, in which an encoding must beat the Western one by this factor. */
function likeliest(evidence: Uint8Array, lead: number): string | null | undefined {
  return chardet
    .detectAll(evidence, {
      includeEncodings: ENCODINGS.flatMap(({ detectedAs }) => detectedAs),
      compatNames: false,
      ignoreThreshold: true,
      maxBytes: evidence.length + 1,
    })
    .map(({ encoding, confidence }) => ({
      encoding,
      score: confidence * (encoding === WESTERN ? lead : 1),
    }))
    .sort((a, b) => b.score - a.score)[0]?.encoding;
}

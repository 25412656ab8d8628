// An entry of its own, because the detector is large: the apps load it only when they need it.
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { chardet } from 'jschardet';

/** The encodings that we read: the detector's name for each, and the usual one. */
const NAMES: Partial<Record<string, string>> = {
  ascii: 'UTF-8',
  'utf-8': 'UTF-8',
  'utf-8-sig': 'UTF-8',
  'utf-16': 'UTF-16',
  'utf-16-le': 'UTF-16',
  'utf-16-be': 'UTF-16',
  cp1252: 'Windows-1252',
};

/** A UTF-8 byte-order mark that some program has put in front of Windows-1252 text. */
const MISPLACED_MARK = /^ï»¿/;

/**
 * What UTF-8's accented letters, punctuation and other scripts look like in Windows-1252. One stray
 * byte makes the detector take a whole UTF-8 text for that.
 */
const GARBLED_UTF8 = /[Â-Å][^\p{ASCII}À-ÿ]|â€|ðŸ|([Æ-ï][^\p{ASCII}À-ÿ]{1,2}){2}/u;

/** Turns the next bytes of a text into characters. It throws rather than replace a bad byte. */
export type Decoder = (bytes: Uint8Array, options: { readonly isLast: boolean }) => string;

/** The decoder for the text that begins with `sample`. Throws if the sample is not text. */
export function decoderFor(sample: Uint8Array): Decoder {
  const { encoding } = chardet.detect(sample, {
    includeEncodings: Object.keys(NAMES),
    compatNames: false,
    maxBytes: sample.length + 1,
  });
  const name = NAMES[encoding ?? ''];
  if (!name) throw new Error('it is not a text file; save a workbook as CSV, and JSON as UTF-8');

  const decoder = new TextDecoder(name === 'UTF-16' ? byteOrderOf(sample) : name, { fatal: true });
  return (bytes, { isLast }) => {
    let text: string;
    try {
      text = decoder.decode(bytes, { stream: !isLast }).replace(MISPLACED_MARK, '');
    } catch (cause) {
      throw new Error(`its ${name} text is cut short, or goes on in another encoding`, { cause });
    }
    if (name !== 'Windows-1252' || !GARBLED_UTF8.test(text)) return text;
    throw new Error('it is partly UTF-8 and partly Windows-1252; save all of it as UTF-8');
  };
}

/** The detector does not say which order a mark gives, and takes unmarked JSON for Chinese. */
function byteOrderOf(sample: Uint8Array): string {
  return getBOMEncoding(sample) ?? (sample[0] === 0 ? 'utf-16be' : 'utf-16le');
}

import { concatenate } from './bytes.js';

/** The encoding of text that starts with these bytes, and with a byte-order mark or ASCII. */
function detectEncoding([first, second]: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
}

/** Decodes UTF-8 or UTF-16 as it arrives. Files joined by `cat` bring a byte-order mark each. */
export function* decodeChunks(chunks: Iterable<Uint8Array>): Generator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let waiting: Uint8Array[] = [];
  for (const chunk of chunks) {
    const bytes = concatenate([...waiting, chunk]);
    waiting = !decoder && bytes.length < 2 ? [bytes] : [];
    if (waiting.length > 0) continue;
    decoder ??= new TextDecoder(detectEncoding(bytes));
    yield decoder.decode(bytes, { stream: true }).replaceAll('\ufeff', '');
  }
  yield (decoder ?? new TextDecoder()).decode(concatenate(waiting));
}

/** Decodes a whole file. One that is not Unicode is taken for Windows-1252, as Excel saves CSV. */
export function decodeWhole(bytes: Uint8Array): string {
  if (detectEncoding(bytes) !== 'utf-8' || isUtf8(bytes)) {
    return [...decodeChunks([bytes])].join('');
  }
  const start = [0xef, 0xbb, 0xbf].every((mark, index) => bytes[index] === mark) ? 3 : 0;
  // Without `stream`, some versions of Node read this encoding as Latin-1.
  return new TextDecoder('windows-1252').decode(bytes.subarray(start), { stream: true });
}

function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

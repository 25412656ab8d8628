// Neither library needs `TextEncoder` or `CompressionStream`, which Jest's jsdom lacks.
import { decode, encode, fromUint8Array, isValid, toUint8Array } from 'js-base64';
import { deflate, Inflate } from 'pako';
import { slideError } from '../input/problem.js';

const MAX_BYTES = 16 * 2 ** 20;

/** Text as UTF-8, compressed by zlib, in base64url. */
export function compress(text: string): string {
  const bytes = toUint8Array(encode(text));
  requireWithinLimit(bytes.length);
  return fromUint8Array(deflate(bytes), true);
}

/** The text that was compressed, or `undefined` if the data is damaged. */
export function decompress(data: string): string | undefined {
  if (!isValid(data)) return undefined;
  const inflater = new LimitedInflate();
  const isWhole = inflater.push(toUint8Array(data), true);
  return isWhole ? decode(fromUint8Array(inflater.result)) : undefined;
}

/** Throws as soon as the output passes the limit, since a short link can expand a thousandfold. */
class LimitedInflate extends Inflate {
  private size = 0;

  override onData(chunk: Uint8Array<ArrayBuffer>): void {
    this.size += chunk.length;
    requireWithinLimit(this.size);
    super.onData(chunk);
  }
}

function requireWithinLimit(bytes: number): void {
  if (bytes > MAX_BYTES) throw slideError('past-limit', 'the level is past the limit of 16 MiB');
}

// Neither library needs `TextEncoder` or `CompressionStream`, which Jest's jsdom lacks.
import { decode, encode, fromUint8Array, isValid, toUint8Array } from 'js-base64';
import { deflate, Inflate } from 'pako';
import { MAX_BYTES, whyPastLimit } from './json-limits.js';

const FORMAT = 1;

/** Throws the error of the library that the link belongs to. */
type Raise = (code: 'wrong-shape' | 'newer-format' | 'past-limit', reason: string) => never;

/**
 * The links `#/VIEW/shared/FORMAT/DATA` of one view of the page. The data is JSON text as UTF-8,
 * compressed by zlib, in base64url. A link is held to the limits of a file, both ways.
 */
export class LinkCodec {
  private readonly view: string;
  private readonly raise: Raise;

  constructor(view: string, raise: Raise) {
    this.view = view;
    this.raise = raise;
  }

  linkTo(text: string, page: string): string {
    const utf8 = toUint8Array(encode(text));
    this.requireRoom(utf8.length);
    const data = fromUint8Array(deflate(this.withinLimits(utf8)), true);
    return `${page.replace(/#.*/s, '')}#/${this.view}/shared/${FORMAT}/${data}`;
  }

  /** What follows the data is ignored, such as the full stop of a sentence. */
  textIn(link: unknown): string {
    const pattern = new RegExp(String.raw`(?:^|#)/*${this.view}/+shared\b/*(\d*)/*([\w-]*)`);
    const [, format, data = ''] = (typeof link === 'string' && pattern.exec(link.trim()))
      || this.raise('wrong-shape', `expected a link with "#/${this.view}/shared/" in it`);
    if (Number(format) > FORMAT) this.raise('newer-format', 'the link was made by a newer version');
    if (Number(format) !== FORMAT || !isValid(data)) this.raiseDamaged();

    // A short link can expand a thousandfold, so the size is checked as it grows.
    const inflater = new Inflate();
    let size = 0;
    inflater.onData = (chunk) => {
      this.requireRoom(size += chunk.length);
      Inflate.prototype.onData.call(inflater, chunk);
    };
    if (!inflater.push(toUint8Array(data), true)) this.raiseDamaged();
    return decode(fromUint8Array(this.withinLimits(inflater.result)));
  }

  valueIn(link: unknown): unknown {
    const text = this.textIn(link);
    try {
      return JSON.parse(text);
    } catch {
      return this.raiseDamaged();
    }
  }

  private withinLimits(utf8: Uint8Array): Uint8Array {
    const reason = whyPastLimit(utf8);
    return reason === undefined ? utf8 : this.raise('past-limit', reason);
  }

  private requireRoom(bytes: number): void {
    if (bytes <= MAX_BYTES) return;
    this.raise('past-limit', 'what a link holds is past the limit of 16 MiB');
  }

  private raiseDamaged(): never {
    return this.raise('wrong-shape', 'the link is damaged or cut short');
  }
}

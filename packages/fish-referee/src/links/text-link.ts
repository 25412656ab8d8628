// A link that holds a text: `#/VIEW/shared/FORMAT/DATA`. The data is the text as UTF-8, compressed
// by zlib, in base64url. Neither library needs `TextEncoder`, which Jest's jsdom lacks.
import { raise } from '@proj/fish-core/problems';
import * as base64 from 'js-base64';
import { deflate, Inflate } from 'pako';

type View = 'fish' | 'explorer';

const FORMAT = 1;
const MAX_BYTES = 16 * 2 ** 20;

export function linkTo(view: View, text: string, page: string): string {
  const utf8 = base64.toUint8Array(base64.encode(text));
  requireRoom(utf8.length);
  const data = base64.fromUint8Array(deflate(utf8), true);
  return `${page.replace(/#.*/s, '')}#/${view}/shared/${FORMAT}/${data}`;
}

/** What follows the data is ignored, such as the full stop of a sentence. */
export function textIn(view: View, link: unknown): string {
  const pattern = new RegExp(String.raw`(?:^|#)/*${view}/shared\b/?(\d*)/?([\w-]*)`);
  const [, format, data = ''] = (typeof link === 'string' && pattern.exec(link.trim()))
    || raise('wrong-shape', `expected a link with "#/${view}/shared/" in it`);
  if (Number(format) > FORMAT) raise('newer-format', 'the link was made by a newer version');
  if (Number(format) !== FORMAT || !base64.isValid(data)) raiseDamaged();

  // A short link can expand a thousandfold, so the size is checked as it grows.
  const inflater = new Inflate();
  let size = 0;
  inflater.onData = (chunk) => {
    requireRoom(size += chunk.length);
    Inflate.prototype.onData.call(inflater, chunk);
  };
  if (!inflater.push(base64.toUint8Array(data), true)) raiseDamaged();
  return base64.decode(base64.fromUint8Array(inflater.result));
}

export function raiseDamaged(): never {
  raise('wrong-shape', 'the link is damaged or cut short');
}

function requireRoom(bytes: number): void {
  if (bytes > MAX_BYTES) raise('past-limit', 'what a link holds is past the limit of 16 MiB');
}

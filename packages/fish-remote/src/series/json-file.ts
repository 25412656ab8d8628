import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { messageOf } from '@proj/common';
import { raise } from '@proj/common/fish';
import { readSoleValue } from '@proj/input';
import { readFileSync } from 'node:fs';

/** The value in a file that we wrote, and that an editor may have saved since. Throws a `FishError`. */
export function readJsonFile(file: string, expects: string): unknown {
  try {
    const bytes = readFileSync(file);
    const decoder = new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true });
    return readSoleValue([decoder.decode(bytes)], expects);
  } catch (error) {
    return raise('wrong-shape', `${file}: ${messageOf(error)}`);
  }
}

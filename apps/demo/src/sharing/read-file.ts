import { InputError, MAX_BYTES } from '@proj/input';
import { loaded } from '../ui/message.js';

/** The text of a file, in whichever encoding it was saved. */
export async function readFile(file: Blob): Promise<string> {
  if (file.size > MAX_BYTES) throw new InputError('the file is past the limit of 16 MiB');
  const { decoderFor } = await loaded(import('@proj/input/decoder'));
  const bytes = new Uint8Array(await file.arrayBuffer());
  return decoderFor(bytes).decode(bytes, { isLast: true });
}

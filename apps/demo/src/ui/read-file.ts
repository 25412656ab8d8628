import { decodeChunks, InputError, MAX_BYTES } from '@proj/input';

/** The text of a file, in whichever encoding it was saved. */
export async function readFile(file: Blob): Promise<string> {
  if (file.size > MAX_BYTES) throw new InputError('the file is past the limit of 16 MiB');
  const text = [...decodeChunks([new Uint8Array(await file.arrayBuffer())])].join('');
  if (text.includes('\0')) throw new InputError('it is not a text file');
  return text;
}

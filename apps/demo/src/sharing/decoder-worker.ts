import { MAX_BYTES } from '@proj/common';
import { InputError } from '@proj/input';
import { decoderFor } from '@proj/input/decoder';
import { expose } from 'comlink';

const jobs = {
  decode: async (file: File, given: string | undefined) => {
    if (file.size > MAX_BYTES) throw new InputError('the file is past the limit of 16 MiB');
    const bytes = new Uint8Array(await file.arrayBuffer());
    const { decode, encoding, isGuess } = decoderFor(bytes, given);
    return { text: decode(bytes, { isLast: true }), encoding, isGuess };
  },
};

export type Jobs = typeof jobs;

expose(jobs);

import { decoderFor } from '@proj/input/decoder';
import { expose } from 'comlink';

const jobs = {
  decode: async (file: File, given: string | undefined) => {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const { decode, encoding, isGuess } = decoderFor(bytes, given);
    return { text: decode(bytes, { isLast: true }), encoding, isGuess };
  },
};

export type Jobs = typeof jobs;

expose(jobs);

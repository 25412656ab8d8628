// Built as a file of its own, which text.ts loads when it meets anything but UTF-8.
export { type Decoder, decoderFor, isEncoding } from '@proj/input/decoder';

import type { Scene } from '@proj/fish-core/pictures';
import type { Explanation } from '../answer.js';

/** The text of a file, or the reason why it could not be read. */
export type PairText = string | { readonly unreadable: string };

/** A test pair as a team handed it in. */
export interface SubmittedPair {
  /** Names the pair within the whole fest, such as by the path of its input file. */
  readonly file: string;
  /** The name of the team that wrote it. A pair of the staff's has none, and counts for nobody. */
  readonly team?: string;
  /** The input file, unless that is missing. */
  readonly input?: PairText;
  /** The file with the expected answer, unless that is missing. */
  readonly output?: PairText;
}

/** The verdict on a pair. Of those that apply to it, it gets the first. */
export type PairStatus =
  | 'unpaired'
  | 'malformed'
  | 'invalid'
  | 'past-course-limits'
  | 'wrong-output'
  | 'duplicate'
  | 'valid';

/** A pair that every program is tested on. */
export interface ValidPair extends Pick<SubmittedPair, 'file' | 'team'> {
  /** Tells it from a `RejectedPair`. */
  readonly status: 'valid';
  /** The JSON text that programs are given. */
  readonly input: string;
  /** The right answer, with the reason for it. */
  readonly explanation: Explanation;
  /** The first valid pair with this input, if that is another team's. The input is run only once. */
  readonly sameAs?: string;
  /** A picture of the right answer. */
  readonly scene?: Scene;
}

/** A pair that does not count. */
export interface RejectedPair extends Pick<SubmittedPair, 'file' | 'team'> {
  /** What is wrong with it. */
  readonly status: Exclude<PairStatus, 'valid'>;
  /** For the team that wrote it: what to correct. */
  readonly reason: string;
  /** A picture of an illegal move, or of the right answer. */
  readonly scene?: Scene;
}

/** A pair with its verdict. */
export type JudgedPair = ValidPair | RejectedPair;

export function isValid(pair: JudgedPair): pair is ValidPair {
  return pair.status === 'valid';
}

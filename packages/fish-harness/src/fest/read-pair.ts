import type { Problem } from '@proj/fish-core';
import { parseScene } from '@proj/fish-core/pictures';
import { InputError, MarkFilter, readSoleValue } from '@proj/input';
import { type Harness, identifyHarness } from '../harnesses/identify.js';
import { parseQuestion, type Question } from '../question.js';
import type { PairText, RejectedPair, SubmittedPair } from './pair.js';
import { spell } from './wording.js';

export type Rejection = Pick<RejectedPair, 'status' | 'reason' | 'scene'>;

export interface LegalPair {
  readonly text: string;
  /** The input as it was written, with its short rows and any keys that we do not know. */
  readonly value: unknown;
  readonly question: Question;
  readonly expected: unknown;
}

/** Reads both files, and holds the input to the rules. */
export function readPair(
  harness: Harness,
  { file, input, output }: SubmittedPair,
): LegalPair | Rejection {
  if (input === undefined && output === undefined) {
    return { status: 'unpaired', reason: 'neither file can be opened by that name' };
  }
  if (input === undefined || output === undefined) {
    const [missing, present] = input === undefined ? ['in', 'out'] : ['out', 'in'];
    const reason =
      `the -${present}.json file has no -${missing}.json file of the same name beside it`;
    const hint = spell(file) === file
      ? ''
      : `, and its path has an invisible character: ${spell(file)}`;
    return { status: 'unpaired', reason: reason + hint };
  }
  const given = readFile(input, 'in', `one input of ${harness}`);
  if ('status' in given) return given;
  const expected = readFile(output, 'out', `one answer of ${harness}`);
  if ('status' in expected) return expected;

  const question = parseQuestion(given.value, harness);
  if (!question.ok) return rejectionFor(question.error, given.value, harness);
  return { ...given, question: question.value, expected: expected.value };
}

function readFile(
  file: PairText,
  side: 'in' | 'out',
  expects: string,
): { readonly text: string; readonly value: unknown } | Rejection {
  const malformed = (cause: string): Rejection => ({
    status: 'malformed',
    reason: `the -${side}.json file: ${cause}`,
  });
  if (typeof file !== 'string') return malformed(file.unreadable);
  const text = tidy(file);
  if (text.trim() === '') return malformed(`it is empty; expected ${expects}`);
  try {
    return { text, value: readSoleValue([text], expects) };
  } catch (error) {
    if (error instanceof InputError) return malformed(error.message);
    throw error;
  }
}

const COLOR_FIELD = /("color"\s*:\s*") *(red|white|brown|black) *"/gi;

/** We forgive these ways of saving a file, and the other teams' programs should not have to. */
function tidy(text: string): string {
  return new MarkFilter().filter(text)
    .replaceAll('\r\n', '\n')
    .replace(COLOR_FIELD, (_, key: string, color: string) => `${key}${color.toLowerCase()}"`);
}

function rejectionFor(
  { code, path, message }: Problem,
  value: unknown,
  harness: Harness,
): Rejection {
  if (code === 'wrong-shape' || code === 'unknown-color' || code === 'unknown-rules') {
    const other = identifyHarness(value);
    const isForOther = other !== undefined && other !== harness && parseQuestion(value).ok;
    const reason = isForOther ? `this is an input of ${other}, not of ${harness}` : message;
    return { status: 'malformed', reason };
  }
  // A fifth player is against the rules. Our other limits lie beyond the course's.
  if (code === 'past-limit' && path.at(-1) !== 'players') {
    return { status: 'past-course-limits', reason: message };
  }
  const scene = parseScene(value);
  return { status: 'invalid', reason: message, ...(scene.ok && { scene: scene.value }) };
}

import { shorten } from '@proj/common';
import { expected, object, parseFormat, parseShape, word } from '@proj/common/schema';
import type { Result } from '@proj/fish-core';
import * as v from 'valibot';
import { copyAsJson, toJson } from '../json.js';
import type { Mismatch } from '../program.js';
import type { ValidPair } from './pair.js';

/** How a run failed. What the program printed is cut short, and a very long `actual` is left out. */
export type RunFailure = Omit<Mismatch, 'expected'>;

/** One finished run of a team's program on a pair. Keep it as JSON, to resume a fest from it. */
export interface FestRun {
  /** The version of this format. */
  readonly format: 1;
  /** The team whose program ran. */
  readonly team: string;
  /** The `version` of that team's program. */
  readonly version: string;
  /** The pair that it ran on. */
  readonly file: string;
  /** Changes with the pair's input and with its answer. */
  readonly digest: string;
  /** What went wrong, unless it passed. */
  readonly failure?: RunFailure;
  /** True for the second try after a time-out, which takes the place of the first. */
  readonly isRetry?: boolean;
}

const RUN = 'a finished run';
const text = v.string(expected('a string'));
const festRun = object(RUN, {
  format: v.literal(1),
  team: text,
  version: text,
  file: text,
  digest: text,
  failure: v.optional(object('a failure', {
    kind: word(['wrong-answer', 'bad-output', 'crashed', 'timed-out']),
    message: text,
    actual: v.optional(v.unknown()),
    stdout: v.optional(text),
    stderr: v.optional(text),
  })),
  isRetry: v.optional(v.boolean(expected('true or false'))),
});

/**
 * Returns a JSON value as a finished run, or its problem. The code is `newer-format` for a run that
 * a later release wrote. It never throws.
 */
export function parseFestRun(value: unknown): Result<FestRun> {
  const format = parseFormat(value, RUN, 1);
  return format.ok ? parseShape(festRun, value) : format;
}

/** FNV-1a in 64 bits. It has only to notice an edit, and not to withstand a forgery. */
export function digestOf({ input, explanation }: ValidPair): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(JSON.stringify([input, explanation.answer]))) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return hash.toString(16);
}

const KEPT_STDOUT_LENGTH = 500;
const KEPT_STDERR_LENGTH = 1000;

/** Little enough of a failure that a whole class can fail on every pair and still fit in memory. */
export function abridge({ kind, message, expected, actual, ...output }: Mismatch): RunFailure {
  const answer = toJson(actual);
  const isAnswerKept = answer !== undefined
    && answer.length <= KEPT_STDOUT_LENGTH + (toJson(expected)?.length ?? 0);
  const stdout = (isAnswerKept ? undefined : answer ?? output.stdout) ?? '';
  const { stderr = '' } = output;
  // A copy, because a slice of a string holds on to the whole.
  return copyAsJson({
    kind,
    message: shorten(message, KEPT_STDOUT_LENGTH),
    ...(isAnswerKept && { actual }),
    ...(stdout !== '' && { stdout: shorten(stdout, KEPT_STDOUT_LENGTH) }),
    ...(stderr !== '' && { stderr: endOf(stderr) }),
  }) as RunFailure;
}

/** A trace names its error at the end. */
function endOf(text: string): string {
  return text.length > KEPT_STDERR_LENGTH ? `...${text.slice(-KEPT_STDERR_LENGTH)}` : text;
}

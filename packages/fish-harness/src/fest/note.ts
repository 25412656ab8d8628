import { escapeControls } from '@proj/common';
import { toJson } from '../json.js';
import type { RunFailure } from './record.js';
import { endOfOutput } from './wording.js';

export function noteOn(parts: readonly (string | undefined)[]): string {
  return escapeControls(parts.filter(Boolean).join('; '));
}

/** What a program did that passed no test, which may be a fault of the set-up and not of the team. */
export function whyNonePassed(
  failures: readonly Omit<RunFailure, 'kind'>[],
  tests: number,
): string | undefined {
  const [first] = failures;
  if (!first || failures.length < tests) return undefined;
  const { message, actual, stdout = toJson(actual) ?? '', stderr = '' } = first;
  const printed = [stdout, stderr].map(endOfOutput).filter(Boolean).join(' / ');
  return `passes no test: ${message}${printed && ` (it printed: ${printed})`}`;
}

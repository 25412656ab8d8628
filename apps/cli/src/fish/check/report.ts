import { escapeControls } from '@proj/common';
import { drawText, parseScene } from '@proj/fish-core/pictures';
import { compareAnswers, formatMismatch, type PairFailure } from '@proj/fish-harness';
import { InputError } from '@proj/input';
import { orError } from '../../io/exit.js';
import { jsonValuesIn } from '../pairs/json-values.js';

export function failureJson(failure: PairFailure<string>): unknown {
  const { name: file, kind, message } = failure;
  if (failure.kind === 'bad-pair') return { file, kind, message };
  const { expected, actual, stdout, stderr } = failure;
  return { file, kind, message, expected, stdout, stderr, actual };
}

/** A failure for people: its cause, a picture of the input, both answers, and the reason for ours. */
export function failureText(failure: PairFailure<string>, reason?: string): string {
  const blame = failure.kind === 'bad-pair' ? 'bad pair: ' : '';
  const heading = escapeControls(`FAIL ${failure.name ?? ''}: ${blame}${failure.message}`);
  if (failure.kind === 'bad-pair') return `${heading}\n`;

  // A file may hold several cases. The first that differs is the one to look at.
  const [expected, actual] = [listOf(failure.expected), listOf(failure.actual)];
  const index = Number(compareAnswers(expected, actual)?.path[0]);
  const isOneOfMany = actual.length > 0 && Math.max(expected.length, actual.length) > 1;
  return [
    isOneOfMany ? `${heading} at value ${index + 1}` : heading,
    picture(failure.input, index),
    formatMismatch({ ...failure, expected: expected[index], actual: actual[index] }),
    ...reason === undefined ? [] : [escapeControls(`reason:   ${reason}`)],
    '',
  ].join('\n');
}

function listOf(values: unknown): readonly unknown[] {
  return Array.isArray(values) ? values : [];
}

function picture(text: string, index: number): string {
  const inputs = orError(() => jsonValuesIn([text]));
  if (inputs instanceof InputError) return escapeControls(`(no picture: ${inputs.message})`);
  const scene = parseScene(inputs[Math.min(index, inputs.length - 1)]);
  return scene.ok ? drawText(scene.value) : escapeControls(`(no picture: ${scene.error.message})`);
}

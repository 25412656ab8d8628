import { escapeControls, formatPath, shorten } from '@proj/common';
import { compareAnswers } from '../compare.js';
import { toJson } from '../json.js';
import type { Mismatch } from '../program.js';

const LONGEST_LINE = 2000;
const MOST_STDOUT_LINES = 10;
/** Enough for an error and the ten frames that Node prints below it. */
const MOST_STDERR_LINES = 20;
const LABEL_WIDTH = 10;

/**
 * Returns a few lines for people: both answers, where they first differ, and the end of what the
 * program wrote to standard error. Control characters are spelled out, so it is safe to print.
 */
export function formatMismatch(
  { kind, expected, actual, stdout = '', stderr = '' }: Mismatch,
): string {
  const isCompared = kind === 'wrong-answer';
  const [printed, complaints] = [linesOf(stdout), linesOf(stderr)];
  if (printed.length > MOST_STDOUT_LINES) printed.splice(MOST_STDOUT_LINES, Infinity, '...');
  // A trace names its error at the end.
  const cut = complaints.length - MOST_STDERR_LINES;
  if (cut > 0) complaints.splice(0, cut, '...');
  return [
    ...labelled('expected', [textOf(expected)]),
    ...labelled('got', isCompared ? [textOf(actual)] : printed),
    ...labelled('differs', isCompared ? differenceLines(expected, actual) : []),
    ...labelled('stderr', complaints),
  ].join('\n');
}

/** Only for objects: a state is too long to compare by eye, and a move is not. */
function differenceLines(expected: unknown, actual: unknown): string[] {
  const found = compareAnswers(expected, actual);
  if (typeof found?.path[0] !== 'string') return [];
  return [
    `at ${formatPath(found.path)}: ${textOf(found.expected)} against ${textOf(found.actual)}`,
  ];
}

function textOf(value: unknown): string {
  return toJson(value) ?? 'nothing';
}

function linesOf(text: string): string[] {
  return text.trim() === '' ? [] : text.trimEnd().split(/\r?\n/);
}

function labelled(label: string, lines: readonly string[]): string[] {
  return lines.map((line, index) => {
    const short = shorten(line, LONGEST_LINE);
    const heading = index === 0 ? `${label}:` : '';
    return heading.padEnd(LABEL_WIDTH) + escapeControls(short.replaceAll('\t', '  '));
  });
}

import { escapeControls } from '@proj/common';

/** One thing that a calculator did wrong on one chase. */
export interface Mistake {
  /** `bad-output` is a program that printed no report, or far too much. */
  readonly kind: 'wording' | 'arithmetic' | 'crashed' | 'timed-out' | 'bad-output';
  /** One line for people. */
  readonly message: string;
  /** The nine numbers to type, with spaces between them. */
  readonly input: string;
  /** The first line that has the mistake. */
  readonly line?: {
    /** Its place in what was printed, from 1. */
    readonly number: number;
    /** It is absent if the line is extra. */
    readonly expected?: string;
    /** It is absent if the line is missing. */
    readonly actual?: string;
    /** Where a wrong value starts and ends in `actual`. */
    readonly span?: readonly [start: number, end: number];
  };
  /** Why our output is right. */
  readonly reason?: string;
  /** The last line that the program printed, if it did not end well or printed no report. */
  readonly lastLine?: string;
  /** What the program wrote to standard error, or what the function threw. */
  readonly stderr?: string;
}

/** A mistake, with a key that is the same on every chase on which it is made. */
export type Finding = Omit<Mistake, 'input'> & { readonly key: string };

const LABEL_WIDTH = 12;
const LONGEST_LINE = 200;
const MOST_EXCESS = 30;
const MOST_STDERR_LINES = 20;

/** Returns a few lines for people. Control characters are spelled out, so it is safe to print. */
export function formatMistake(mistake: Mistake): string {
  const { message, input, line, reason, lastLine, stderr = '' } = mistake;
  const complaints = stderr.split(/\r?\n/).filter((text) => text.trim()).slice(-MOST_STDERR_LINES);
  return [
    escapeControls(message),
    ...labelled('type', [input]),
    ...line ? comparison(line) : [],
    ...labelled('reason', reason === undefined ? [] : [reason]),
    ...labelled('ends at', lastLine === undefined ? [] : [lastLine]),
    ...labelled('stderr', complaints.map((text) => text.replaceAll('\t', '  '))),
  ].join('\n');
}

function comparison({ expected, actual: whole, span }: NonNullable<Mistake['line']>): string[] {
  // All the prompts may be on one line, whose marks would wrap and point at nothing.
  const most = expected ? expected.length + MOST_EXCESS : LONGEST_LINE;
  const actual = whole && whole.length > most ? `${whole.slice(0, most)}...` : whole;
  const shown = (text: string | undefined): string =>
    text === '' ? '(an empty line)' : text ?? '(no line)';
  const marks = expected && actual ? [carets(actual, span ?? difference(expected, actual))] : [];
  return [
    ...labelled('expected', [shown(expected)]),
    ...labelled('got', [shown(actual), ...marks]),
  ];
}

/** Where the part of their line that is not ours starts and ends. */
function difference(ours: string, theirs: string): [number, number] {
  const shortest = Math.min(ours.length, theirs.length);
  let [start, tail] = [0, 0];
  while (start < shortest && ours[start] === theirs[start]) start++;
  while (start + tail < shortest && ours.at(-1 - tail) === theirs.at(-1 - tail)) tail++;
  return [start, theirs.length - tail];
}

function carets(line: string, [start, end]: readonly [number, number]): string {
  const width = (text: string): number => escapeControls(text).length;
  return ' '.repeat(width(line.slice(0, start))) + '^'.repeat(width(line.slice(start, end)) || 1);
}

function labelled(label: string, lines: readonly string[]): string[] {
  return lines.map((text, index) =>
    (index === 0 ? `  ${label}:` : '').padEnd(LABEL_WIDTH)
    + escapeControls(text.slice(0, LONGEST_LINE))
  );
}

import { diffArrays } from 'diff';
import { assess } from '../assess.js';
import type { ConsoleCase } from './cases.js';
import type { Mistake } from './mistake.js';
import { reasonsFor } from './reasons.js';
import { findWrongValues, meaningsOf, type ValueName, type WrongValue } from './values.js';

/** A mistake, with a key that is the same on every chase on which it is made. */
export type Finding = Omit<Mistake, 'input'> & { readonly key: string };

/** Five times the right length. The rest could only be more of one mistake, and is slow to align. */
const LONGEST_COMPARED = 4000;

/** Straight, curly, or what an encoding has made of the curly one, such as `?` or `â€™`. */
const APOSTROPHE = /(?<=player|monster)(?:['?]|\P{ASCII}){1,9}(?=s\b)/gu;

const TITLES: Readonly<Record<ValueName, string>> = {
  id: 'ID',
  list: 'list',
  noticed: 'time of noticing',
  distance: 'distance',
  arrival: 'arrival',
  disappearance: 'time of disappearance',
  verdict: 'verdict',
};

/** What each value is worked out from. */
const SOURCES: Partial<Record<ValueName, readonly ValueName[]>> = {
  list: ['id'],
  arrival: ['noticed', 'distance'],
  verdict: ['list', 'arrival', 'disappearance'],
};

/** All that is wrong with what a calculator printed: first its arithmetic, and then its wording. */
export function compareOutput(test: ConsoleCase, stdout: string, isExact: boolean): Finding[] {
  const tidy = (text: string): string => isExact ? text : forgive(text);
  const [expected, printed] = [tidy(test.output), tidy(stdout).slice(0, LONGEST_COMPARED)];
  if (expected === printed) return [];
  if (printed.trim() === '') {
    return [{ key: 'silent', kind: 'bad-output', message: 'the program printed nothing' }];
  }
  const wrong = findWrongValues(expected, printed);
  const mended = wrong.reduceRight(
    (text, { offset, actual, expected: right }) =>
      text.slice(0, offset) + right + text.slice(offset + actual.length),
    printed,
  ).split('\n');
  const [expectedLines, lines] = [expected.split('\n'), printed.split('\n')];

  const arithmetic = wrong.filter((value) => !isKnockOn(value, wrong)).map((value): Finding => {
    const { name, offset } = value;
    const before = printed.slice(0, offset).split('\n');
    const column = before.at(-1)?.length ?? 0;
    return {
      // Each band of each list is a line of its own in the program.
      key: name === 'verdict'
        ? [assess(test.chase).list, value.expected, value.actual].join()
        : name,
      kind: 'arithmetic',
      message: `wrong arithmetic: the ${TITLES[name]} is ${value.expected}, not ${value.actual}`,
      line: {
        number: before.length,
        expected: expectedLines[value.line],
        actual: lines[before.length - 1],
        span: [column, column + value.actual.length],
      },
      reason: reasonsFor(test.chase)[name],
    };
  });
  return [...arithmetic, ...compareWording(expectedLines, mended, lines, isExact)];
}

function forgive(text: string): string {
  const lines = text.replace(/^\ufeff/, '').replace(APOSTROPHE, "'").split(/\r*\n|\r/);
  return lines.map((line) => line.trimEnd()).join('\n').trimEnd();
}

/** Whether a value may be wrong only because of another. One that is merely unrounded spoils none. */
function isKnockOn({ name }: WrongValue, wrong: readonly WrongValue[]): boolean {
  return wrong.some(({ name: source, expected, actual }) =>
    SOURCES[name]?.includes(source)
    && !(Math.abs(Number(meaningsOf(actual)[0]) - Number(expected)) < 0.051)
  );
}

/** `mended` are the lines that were printed, with the right values put in. */
function compareWording(
  expected: string[],
  mended: string[],
  printed: readonly string[],
  isExact: boolean,
): Finding[] {
  return differingLines(expected, mended).map(({ ours, theirs, number }): Finding => {
    const line = { number, expected: expected[ours ?? -1], actual: printed[theirs ?? -1] };
    const [fault, reason] = describeWording(line, isExact);
    return {
      key: reason === undefined ? `${fault} ${ours ?? withoutNumbers(line.actual)}` : reason,
      kind: 'wording',
      message: `wrong wording: line ${number} ${fault}`,
      line,
      ...reason !== undefined && { reason },
    };
  });
}

interface DifferingLine {
  readonly number: number;
  readonly ours?: number;
  readonly theirs?: number;
}

/** Lines that are missing, added or joined side by side count as one difference, at the first. */
function differingLines(expected: string[], printed: string[]): DifferingLine[] {
  const differences: DifferingLine[] = [];
  let [ours, theirs, missing, extra] = [0, 0, 0, 0];
  const end = { added: false, removed: false, count: 0 };
  for (const { added, removed, count } of [...diffArrays(expected, printed), end]) {
    if (removed) missing += count;
    else if (added) extra += count;
    else {
      for (let index = 0; index < (missing === extra ? missing : 1); index++) {
        differences.push({
          number: theirs + index + 1,
          ...missing > 0 && { ours: ours + index },
          ...extra > 0 && { theirs: theirs + index },
        });
      }
      [ours, theirs, missing, extra] = [ours + missing + count, theirs + extra + count, 0, 0];
    }
  }
  return differences;
}

/** What is wrong with a line, and the cause if it is one that many lines can share. */
function describeWording(
  { expected, actual }: NonNullable<Mistake['line']>,
  isExact: boolean,
): readonly [fault: string, reason?: string] {
  if (expected === undefined) {
    return actual?.trim() ? ['is extra'] : ['is extra', 'the output has no empty lines'];
  }
  if (actual === undefined) {
    return expected ? ['is missing'] : ['is missing', 'the last line has a line end too'];
  }
  if (isExact && actual.endsWith('\r')) return ['differs', 'a line ends in LF, and not in CRLF'];
  if (expected.trimEnd() === actual.trimEnd()) {
    return ['differs at its end', 'each prompt ends in one space, and no other line ends in any'];
  }
  if (expected.trimEnd().endsWith(':') && actual.startsWith(expected.trimEnd())) {
    return ['goes on', 'when the input is piped, each prompt is a line of its own'];
  }
  return withoutNumbers(expected) === withoutNumbers(actual) && !expected.includes('(')
    ? ['writes its number in another way']
    : ['differs'];
}

function withoutNumbers(text = ''): string {
  return text.replace(/[\d.,]*\d/g, '');
}

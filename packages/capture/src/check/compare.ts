import { assess } from '../assess.js';
import { VERDICTS } from '../verdict.js';
import type { ConsoleCase } from './cases.js';
import type { Finding } from './mistake.js';
import { reasonsFor } from './reasons.js';
import { findWrongValues, meaningsOf, type ValueName, type WrongValue } from './values.js';
import { compareWording } from './wording.js';

/** Five times the right length. The rest could only be more of one mistake, and is slow to align. */
const LONGEST_COMPARED = 4000;

/** Straight, curly, or what an encoding has made of the curly one, such as `?`, `â€™` or `â?T`. */
const APOSTROPHE = /(?<=player|monster)(?:['?]|\P{ASCII}[?]?[fT]?){1,9}(?=s\b)/gu;

const VERDICT_LINE = /^So the player will capture/;
const NO_VERDICT = /with\s*(null|undefined|None|nil)?\s*possibility/;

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

/** All that is wrong with what a calculator printed. */
export function compareOutput(test: ConsoleCase, stdout: string, isExact: boolean): Finding[] {
  const tidy = (text: string): string => isExact ? text : forgive(text);
  const [expected, printed] = [tidy(test.output), tidy(stdout).slice(0, LONGEST_COMPARED)];
  if (expected === printed) return [];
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
      key: name === 'verdict' ? edgeOf(value, test) : name,
      kind: 'arithmetic',
      message: `wrong arithmetic: the ${
        TITLES[name]
      } should be ${value.expected}, not ${value.actual}`,
      line: {
        number: before.length,
        expected: expectedLines[value.line],
        actual: lines[before.length - 1],
        span: [column, column + value.actual.length],
      },
      reason: reasonsFor(test.chase)[name],
    };
  });
  const wording = compareWording(expectedLines, mended, lines, isExact);
  return [...arithmetic, ...wording.map((finding) => asVerdictCount(finding, test) ?? finding)];
}

/** Each edge of each list is a comparison of its own in the program, and can slip either way. */
function edgeOf({ actual }: WrongValue, { chase }: ConsoleCase): string {
  const { list, verdict } = assess(chase);
  const given = VERDICTS.findIndex((one) => meaningsOf(actual).includes(one));
  return [list, verdict, given < VERDICTS.indexOf(verdict)].join();
}

/** Bands that overlap print two verdicts, and bands with a gap print none. That is not wording. */
function asVerdictCount({ line }: Finding, { chase }: ConsoleCase): Finding | undefined {
  const { expected, actual } = line ?? {};
  const isSecond = expected === undefined && VERDICT_LINE.test(actual ?? '');
  const isNone = VERDICT_LINE.test(expected ?? '') && (!actual || NO_VERDICT.test(actual));
  if (!isSecond && !isNone) return undefined;
  const { list, verdict } = assess(chase);
  const message = `wrong arithmetic: the verdict should be ${verdict}, but ${
    isSecond ? 'two are' : 'none is'
  } given`;
  return {
    key: list + message,
    kind: 'arithmetic',
    message,
    line,
    reason: reasonsFor(chase).verdict,
  };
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

import { type Path, problem } from '@proj/common';
import { APPEARS_IN_LIST, type Field, RANGES } from './chase.js';
import { MINUTES_IN_A_DAY, splitDayMark } from './day-mark.js';
import { describe, isBlank, type Problem } from './problem.js';
import { formatClock, formatListedTime, readClock, readNumberAsClock } from './time.js';

/**
 * How a monster may be put on another day: not at all, by a marked clock time, or by a number too.
 * That is for what a program wrote, since a person's 2150 is more likely to mean 21:50.
 */
export type OtherDays = 'none' | 'marked' | 'any';

/** The number that a value stands for in this field, or what is wrong with it. */
export function readField(
  field: Field,
  value: unknown,
  path: Path,
  otherDays: OtherDays = 'none',
): number | Problem {
  const days = field === 'appears' ? otherDays : 'none';
  const text = typeof value === 'string' ? value.trim() : undefined;
  const marked = days === 'none' ? undefined : readMarkedClock(text ?? '');
  const readings = text === undefined ? [value] : [marked, ...readingsOf(field, text)];
  const whole = readings.filter((reading): reading is number => Number.isInteger(reading));
  const isOnAnyDay = marked !== undefined || (days === 'any' && text === undefined);
  const possible = [...new Set(whole.filter((reading) => isInRange(field, reading, isOnAnyDay)))];
  const [only, other] = [possible.at(0), possible.at(1)];
  if (only !== undefined) {
    return other === undefined
      ? only
      : problem('ambiguous', whyAmbiguous(value, only, other), path);
  }

  const reason = `expected ${expectation(field)}, got ${describe(value)}`;
  if (isBlank(value)) return problem('missing', reason, path);
  const advice = adviceOn(field, value, whole, days !== 'none');
  return problem(
    whole.length === 0 ? 'not-a-whole-number' : 'out-of-range',
    advice ? `${reason}; ${advice}` : reason,
    path,
  );
}

function readMarkedClock(text: string): number | undefined {
  const mark = splitDayMark(text);
  const minute = mark && readClock(mark.time);
  if (!mark || minute === undefined || minute > MINUTES_IN_A_DAY) return undefined;
  return minute + mark.days * MINUTES_IN_A_DAY;
}

/** What a refused value probably means, and how to write that. */
function adviceOn(
  field: Field,
  value: unknown,
  whole: readonly number[],
  mayBeMarked: boolean,
): string | undefined {
  if (!isTime(field) && field !== 'exists') return undefined;
  const text = typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '';
  const minute = readDayFraction(text);
  if (minute !== undefined) {
    const time = formatClock(minute);
    return `${text} is how a spreadsheet stores ${time}, so write ${isTime(field) ? time : minute}`;
  }
  if (field === 'exists') return undefined;
  if (whole.includes(0)) return 'for midnight, write 24:00';
  if (!mayBeMarked) return splitDayMark(text)?.time ? 'only a list may mark a day' : undefined;
  if (!/\d/.test(text)) return undefined;
  const clock = readClock(text) ?? NaN;
  const example = isInRange(field, clock, true) ? formatListedTime(clock) : '00:10 (+1 day)';
  return `a time on the next or the previous day is written as ${example} or 23:50 (-1 day)`;
}

/** A spreadsheet stores a time as a fraction of a day, after the five digits of any date. */
function readDayFraction(text: string): number | undefined {
  const [, digits] = /^(?:0?|\d{5})[.,](\d{1,20})$/.exec(text) ?? [];
  return Math.round(Number(`0.${digits}`) * MINUTES_IN_A_DAY) || undefined;
}

function whyAmbiguous(value: unknown, number: number, other: number): string {
  const isClock = readNumberAsClock(String(value).trim()) === other;
  const [meaning, spelling] = isClock
    ? [`minute ${number} or the time ${formatClock(other)}`, formatClock(other)]
    : [`${number} or ${other}`, other];
  return `${describe(value)} could be ${meaning}; write ${number} or ${spelling}`;
}

function isTime(field: Field): boolean {
  return field === 'appears' || field === 'noticed';
}

export function isInRange(field: Field, value: number, isOnAnyDay = false): boolean {
  const { min, max } = field === 'appears' && isOnAnyDay ? APPEARS_IN_LIST : RANGES[field];
  return Number.isInteger(value) && value >= min && value <= max;
}

export function expectation(field: Field): string {
  const range = `${RANGES[field].min} to ${RANGES[field].max}`;
  if (field === 'id') return `8 digits, the first not 0 (${range})`;
  if (isTime(field)) {
    return `a minute from ${range}, or a time from 0:01 to 24:00`;
  }
  return `a whole number from ${range}`;
}

export function whyTooEarly(noticed: number, appears: number, path: Path): Problem | undefined {
  if (noticed >= appears) return undefined;
  const range = `${appears} to ${RANGES.noticed.max}`;
  const reason = `expected a minute from ${range}, not before the monster appears, got ${noticed}`;
  return problem('noticed-too-early', reason, path);
}

/** What a text could mean. A reading that does not apply is `undefined`. */
function readingsOf(field: Field, text: string): (number | undefined)[] {
  if (field === 'id') return /^[1-9]\d*$/.test(text) ? [Number(text)] : [];
  const numbers = numberReadings(text);
  if (isTime(field)) return [...numbers, readClock(text) ?? readNumberAsClock(text)];
  const isDuration = field === 'exists' && /^0?0:/.test(text);
  return isDuration ? [readClock(text)] : numbers;
}

/** Spreadsheets add decimals and group thousands, by either convention. */
function numberReadings(text: string): number[] {
  const [, beforeZeros] = /^([+-]?\d+)(?:[.,]0+)?$/.exec(text) ?? [];
  const [, thousands, , units] = /^([1-9])([.,'’\s])(\d{3})(?:(?!\2)[.,]0+)?$/.exec(text) ?? [];
  return [
    ...(beforeZeros ? [Number(beforeZeros)] : []),
    ...(thousands ? [Number(thousands) * 1000 + Number(units)] : []),
  ];
}

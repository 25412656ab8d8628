import { type Field, RANGES } from './chase.js';
import { describe, isBlank, type Path, type Problem, problem } from './problem.js';

/** The number that a value stands for in this field, or what is wrong with it. */
export function readField(field: Field, value: unknown, path: Path): number | Problem {
  const readings = typeof value === 'string' ? readingsOf(field, value.trim()) : [value];
  const whole = readings.filter((reading): reading is number => Number.isInteger(reading));
  const [only, other] = whole.filter((reading) => isInRange(field, reading));
  if (only !== undefined && other === undefined) return only;

  if (only !== undefined) {
    const reason = `${describe(value)} could be ${only} or ${other}; write it as digits only`;
    return problem('ambiguous', reason, path);
  }
  const code = isBlank(value)
    ? 'missing'
    : whole.length > 0
    ? 'out-of-range'
    : 'not-a-whole-number';
  return problem(code, `expected ${expectation(field)}, got ${describe(value)}`, path);
}

export function isInRange(field: Field, value: number): boolean {
  return Number.isInteger(value) && value >= RANGES[field].min && value <= RANGES[field].max;
}

export function expectation(field: Field): string {
  const range = `${RANGES[field].min} to ${RANGES[field].max}`;
  if (field === 'id') return `8 digits, the first not 0 (${range})`;
  if (field === 'appears' || field === 'noticed') {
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

/** What a text could mean. Spreadsheets add decimals and group thousands, by either convention. */
function readingsOf(field: Field, text: string): number[] {
  if (field === 'id') return /^[1-9]\d*$/.test(text) ? [Number(text)] : [];
  const isTime = field === 'appears' || field === 'noticed';
  if (text.includes(':')) {
    return isTime ? clockReadings(text) : field === 'exists' ? durationReadings(text) : [];
  }
  const [, beforeZeros] = /^([+-]?\d+)(?:[.,]0+)?$/.exec(text) ?? [];
  const [, thousands, , units] = /^([1-9])([.,'’\s])(\d{3})(?:(?!\2)[.,]0+)?$/.exec(text) ?? [];
  return [
    ...(beforeZeros === undefined ? [] : [Number(beforeZeros)]),
    // Much of Europe writes ten at night as 22.00.
    ...(isTime && /^\d\d?\.00$/.test(text) ? [60 * Number(beforeZeros)] : []),
    ...(thousands === undefined ? [] : [Number(thousands) * 1000 + Number(units)]),
  ];
}

function durationReadings(text: string): number[] {
  return /^0?0:\d\d(:00)?$/.test(text) ? clockReadings(text) : [];
}

/** `21:50`, and as spreadsheets write it: `21:50:00` or `9:50 PM`. */
function clockReadings(text: string): number[] {
  const match = /^(\d{1,2}):([0-5]\d)(?::00)?\s*(?:([ap])\.?m\.?)?$/i.exec(text);
  if (!match) return [];
  const [hours, minutes, half] = [Number(match[1]), Number(match[2]), match[3]?.toLowerCase()];
  if (half === undefined) return [60 * hours + minutes];
  if (hours < 1 || hours > 12) return [];
  return [60 * (hours % 12 + (half === 'p' ? 12 : 0)) + minutes];
}

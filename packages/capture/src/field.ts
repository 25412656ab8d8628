import { type Field, RANGES } from './chase.js';
import { describe, isBlank, type Path, type Problem, problem } from './problem.js';
import { formatClock, readClock, readNumberAsClock } from './time.js';

/** The number that a value stands for in this field, or what is wrong with it. */
export function readField(field: Field, value: unknown, path: Path): number | Problem {
  const readings = typeof value === 'string' ? readingsOf(field, value.trim()) : [value];
  const whole = readings.filter((reading): reading is number => Number.isInteger(reading));
  const possible = [...new Set(whole.filter((reading) => isInRange(field, reading)))];
  const [only, other] = [possible.at(0), possible.at(1)];
  if (only !== undefined) {
    return other === undefined
      ? only
      : problem('ambiguous', whyAmbiguous(value, only, other), path);
  }

  const reason = `expected ${expectation(field)}, got ${describe(value)}`;
  if (isBlank(value)) return problem('missing', reason, path);
  if (whole.length === 0) return problem('not-a-whole-number', reason, path);
  const isMidnight = isTime(field) && whole.includes(0);
  return problem(
    'out-of-range',
    isMidnight ? `${reason}; for midnight, write 24:00` : reason,
    path,
  );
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

export function isInRange(field: Field, value: number): boolean {
  return Number.isInteger(value) && value >= RANGES[field].min && value <= RANGES[field].max;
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

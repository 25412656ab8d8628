import { problem } from '@proj/common';
import { formatDayMark, MINUTES_IN_A_DAY } from './day-mark.js';
import { CaptureError, describe } from './problem.js';

const SECONDS_IN_A_DAY = 60 * MINUTES_IN_A_DAY;

const CLOCK = /^(\d{1,2}):([0-5]\d)(?::00)?$/;
const CLOCK_OF_12_HOURS = /^(0?[1-9]|1[0-2])(?:[:.]([0-5]\d)(?::00)?)?\s*([ap])\.?\s?m\.?$/i;

/** The minute of the day that a clock time is: `21:50`, `21:50:00`, `9:50 PM` or `9pm`. */
export function readClock(text: string): number | undefined {
  const [, hours, minutes = 0, half] = CLOCK.exec(text) ?? CLOCK_OF_12_HOURS.exec(text) ?? [];
  if (!hours) return undefined;
  const afternoon = half === 'p' || half === 'P' ? 12 : 0;
  return 60 * (half ? Number(hours) % 12 + afternoon : Number(hours)) + Number(minutes);
}

/** The minute that a number is if it was meant as a clock time, as `0950` and `22.00` may be. */
export function readNumberAsClock(text: string): number | undefined {
  const [, hours, minutes] = /^(0\d)([0-5]\d)$/.exec(text) ?? /^(\d\d?)\.(00)$/.exec(text) ?? [];
  return hours ? 60 * Number(hours) + Number(minutes) : undefined;
}

/**
 * Writes a minute of the day as a 24-hour clock time, for people to read.
 *
 * @param minute - It may have a fraction, and may be negative or past 1440.
 * @param options - `seconds` shows or hides the seconds. By default they show unless they are 0.
 * Hidden seconds are dropped, as on a clock.
 * @returns A time such as `21:50` or `22:31:06`. Midnight is `24:00`, as in the input, and a time
 * on another day is marked, as in `00:10 (+1 day)`.
 * @throws A `CaptureError` if the minute is not finite.
 *
 * @example
 * ```ts
 * import { formatClock } from '@proj/capture';
 *
 * console.log(formatClock(1351.1), formatClock(1450)); // => 22:31:06 00:10 (+1 day)
 * ```
 */
export function formatClock(
  minute: number,
  options: { readonly seconds?: boolean | undefined } = {},
): string {
  if (!Number.isFinite(minute)) {
    const reason = `expected a finite number, got ${describe(minute)}`;
    throw new CaptureError(problem('out-of-range', reason, ['minute']));
  }
  const total = Math.round(60 * minute);
  const days = total === SECONDS_IN_A_DAY ? 0 : Math.floor(total / SECONDS_IN_A_DAY);
  const rest = total - days * SECONDS_IN_A_DAY;
  const { seconds = rest % 60 !== 0 } = options;
  const parts = [
    Math.floor(rest / 3600),
    Math.floor(rest / 60) % 60,
    ...seconds ? [rest % 60] : [],
  ];
  const clock = parts.map((part) => String(part).padStart(2, '0')).join(':');
  return days === 0 ? clock : `${clock} ${formatDayMark(days)}`;
}

/** A minute as a list must give it. A bare `00:00` could be either midnight, and is refused. */
export function formatListedTime(minute: number): string {
  return minute === 0 ? `24:00 ${formatDayMark(-1)}` : formatClock(minute);
}

/** `appears` as a list holds it: the minute, or on another day a marked clock time. */
export function listedAppears(minute: number): number | string {
  return minute >= 1 && minute <= MINUTES_IN_A_DAY ? minute : formatListedTime(minute);
}

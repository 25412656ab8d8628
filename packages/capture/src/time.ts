const CLOCK = /^(\d{1,2}):([0-5]\d)(?::00)?$/;
const CLOCK_OF_12_HOURS = /^(0?[1-9]|1[0-2])(?:[:.]([0-5]\d)(?::00)?)?\s*([ap])\.?\s?m\.?$/i;

/** The minute of the day that a clock time is: `21:50`, `21:50:00`, `9:50 PM` or `9pm`. */
export function readClock(text: string): number | undefined {
  const [, hours, minutes = 0, half] = CLOCK.exec(text) ?? CLOCK_OF_12_HOURS.exec(text) ?? [];
  if (hours === undefined) return undefined;
  const afternoon = half?.toLowerCase() === 'p' ? 12 : 0;
  return 60 * (half ? Number(hours) % 12 + afternoon : Number(hours)) + Number(minutes);
}

/** The minute that a number is if it was meant as a clock time, as `0950` and `22.00` may be. */
export function readNumberAsClock(text: string): number | undefined {
  const [, hours, minutes] = /^(0\d)([0-5]\d)$/.exec(text) ?? /^(\d\d?)\.(00)$/.exec(text) ?? [];
  return hours === undefined ? undefined : 60 * Number(hours) + Number(minutes);
}

export function formatClock(minute: number): string {
  return `${Math.floor(minute / 60)}:${String(minute % 60).padStart(2, '0')}`;
}

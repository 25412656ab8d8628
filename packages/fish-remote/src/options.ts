import { raise } from '@proj/common/fish';

/** Timers cannot wait longer. */
const LONGEST = 2 ** 31 - 1;

/** Throws for a count or a time that is given and is not above 0 and below 2^31. */
export function requirePositive(options: Readonly<Record<string, number | undefined>>): void {
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined || (value > 0 && value <= LONGEST)) continue;
    raise('out-of-range', `expected a number above 0 and below 2^31, got ${value}`, [name]);
  }
}

import { FishError } from '@proj/fish-core';

/** Timers cannot wait longer. */
const LONGEST = 2 ** 31 - 1;

/** Throws for a count or a time that is given and is not above 0 and below 2^31. */
export function requirePositive(options: Readonly<Record<string, number | undefined>>): void {
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined || (value > 0 && value <= LONGEST)) continue;
    const message = `${name}: expected a number above 0 and below 2^31, got ${value}`;
    throw new FishError({ code: 'out-of-range', path: [name], message });
  }
}

/** Node would take an empty host to mean every network. */
export function requireHost(host: string): void {
  if (host.trim() !== '') return;
  throw new FishError({
    code: 'wrong-shape',
    path: ['host'],
    message: 'host: expected an address, got none',
  });
}

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inRange } from '../test/chases.js';
import { formatClock, parseField } from './index.js';

test.each([
  [1, '00:01'],
  [1351.1, '22:31:06'],
  [1439.9, '23:59:54'],
  [1440, '24:00'],
  [1440.1, '00:00:06 (+1 day)'],
  [-10, '23:50 (-1 day)'],
  [2890, '00:10 (+2 days)'],
])('minute %d is %s', (minute, clock) => {
  expect(formatClock(minute)).toBe(clock);
});

test('seconds can be shown or dropped', () => {
  expect(formatClock(1310, { seconds: true })).toBe('21:50:00');
  expect(formatClock(1351.9, { seconds: false })).toBe('22:31');
});

test('a time of the day reads back as the same minute', () => {
  fc.assert(fc.property(inRange('appears'), (minute) => {
    expect(parseField('appears', formatClock(minute)).value).toBe(minute);
  }));
});

test.each([-Infinity, NaN, Infinity])('%d is no time', (minute) => {
  expect(() => formatClock(minute)).toThrow('minute: expected a finite number');
});

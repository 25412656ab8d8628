import fc from 'fast-check';
import { expect, test } from 'vitest';
import { badness, chases, example, verdicts, withPlayer } from '../test/chases.js';
import { assess, CaptureError, latestStart, slowestSpeed, verdictGrid, VERDICTS } from './index.js';

const reaches = (chase, change, goal) =>
  badness(assess(withPlayer(chase, change)).verdict) <= badness(goal);

test('the slowest speed reaches the verdict, and one less does not', () => {
  fc.assert(
    fc.property(chases, verdicts, (chase, goal) => {
      const speed = slowestSpeed(chase, goal);
      expect(reaches(chase, { speed: speed ?? 200 }, goal)).toBe(speed !== undefined);
      if (speed > 10) expect(reaches(chase, { speed: speed - 1 }, goal)).toBe(false);
    }),
    { numRuns: 3000 },
  );
});

test('the latest start reaches the verdict, and one minute later does not', () => {
  fc.assert(
    fc.property(chases, verdicts, (chase, goal) => {
      const start = latestStart(chase, goal);
      const noticed = Math.min(start ?? chase.player.noticed, 1440);
      expect(reaches(chase, { noticed }, goal)).toBe(start !== undefined);
      if (start < 1440) expect(reaches(chase, { noticed: start + 1 }, goal)).toBe(false);
    }),
    { numRuns: 3000 },
  );
});

test('the latest start may be after midnight, and has no end for the worst verdict', () => {
  const chase = {
    monster: { ...example.monster, appears: 1439 },
    player: { ...example.player, noticed: 1440 },
  };
  expect(latestStart(chase, 'definitely')).toBe(1445);
  expect(latestStart(chase, 'highly unlikely')).toBe(Infinity);
});

test('on the spot, any speed will do until the monster has gone', () => {
  const at = (noticed) =>
    slowestSpeed(withPlayer(example, { longitude: 5, noticed }), 'definitely');
  expect([at(1312), at(1313)]).toEqual([10, undefined]);
});

test('the grid has the verdict for the player on each cell', () => {
  fc.assert(fc.property(chases, (chase) => {
    const grid = verdictGrid(chase);
    expect(grid.map((row) => row.length)).toEqual(Array(10).fill(10));
    expect(grid[chase.player.latitude - 1][chase.player.longitude - 1]).toBe(assess(chase).verdict);
    expect(verdictGrid(withPlayer(chase, { latitude: 1, longitude: 1 }))).toEqual(grid);
  }));
});

test.each([slowestSpeed, latestStart])(
  'any other goal is a misuse, and all six are named (%#)',
  (advise) => {
    fc.assert(fc.property(chases, fc.stringMatching(/^[a-z]{1,5}$/), (chase, goal) => {
      expect(() => advise(chase, goal)).toThrow(CaptureError);
      expect(() => advise(chase, goal)).toThrow(expect.objectContaining({
        code: 'unknown-verdict',
        path: ['verdict'],
        message: expect.stringContaining(`${VERDICTS.join(', ')}, got "${goal}"`),
      }));
    }));
  },
);

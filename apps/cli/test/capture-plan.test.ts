import { expect, test } from 'vitest';
import { fixture, run } from './commands.js';

const PLAYER = '--id 11119999 --noticed 22:20 --player 5,6 --speed 90'.split(' ');
const LIST = fixture('capture/monsters.csv');
const plan = (input, ...flags) => run('capture', ['plan', ...PLAYER, ...flags], input);
const csv = (...rows) => ['name,latitude,longitude,appears,exists', ...rows].join('\n');

test('the itinerary says where to go, how long to wait, and what is given up', () => {
  expect(plan(LIST)).toEqual({
    status: 0,
    stderr: '',
    stdout: `Set off from 5,6 at 22:20.

stop  go to  arrive        wait  catch     verdict     monster
   1    5,7  22:31:06         -  22:31:06  definitely  Grub, the lesser
   2    6,6  22:46:48  13.2 min  23:00:00  definitely  Night owl

Given up:
  at  appears  vanishes  monster
 5,5  21:50    22:30     Zoë
1,10  21:40    22:25     Far Fang

This route catches 2 of 4 monsters by 23:00. It is proven best.
`,
  });
});

test('--json gives minutes and places in the list, and --goal admits a late arrival', () => {
  const list = csv('Gone,1,1,100,10', ',5,5,21:50,40');
  expect(JSON.parse(plan(list, '--json').stdout))
    .toEqual({ route: [], finish: 1340, optimal: true, bound: 0 });
  expect(JSON.parse(plan(list, '--json', '--goal', 'likely').stdout)).toEqual({
    route: [{ number: 2, name: null, arrival: 1351.1, caught: 1351.1, verdict: 'highly likely' }],
    finish: 1351.1,
    optimal: true,
    bound: 1,
  });
});

test('--csv keeps a name from being a formula, and can be read again', () => {
  const { stdout } = plan(csv('=1+1,5,7,1335,25'), '--csv');
  expect(stdout.split('\n')[1]).toBe(`1,"'=1+1",5,7,1335,25,1351.1,1351.1,definitely`);
  expect(JSON.parse(plan(stdout, '--json').stdout).finish).toBe(1351.1);
});

test('the next day is marked, and a name cannot steer the terminal', () => {
  const { stdout } = plan(csv('a\u001b[2J,5,6,23:55,10', 'Late,5,7,24:00,30'), '--speed', '50');
  expect(stdout).toContain('by 00:15 (+1 day).');
  expect(stdout).toContain('a\\u001b[2J');
});

test('a time after midnight is taken for the next day only if it is marked, and it says so', () => {
  expect(plan(csv('Owl,5,6,0:20,30')).stderr).toContain('write 00:20 (+1 day).');
  expect(plan(csv('Owl,5,6,00:20 (+1 day),30'))).toMatchObject({
    stdout: expect.stringContaining('catches 1 of 1 monster by 00:20 (+1 day).'),
    stderr: '',
  });
});

test('at the time limit it gives the best route found, and says that it is not proven', () => {
  const rows = Array.from(
    { length: 3000 },
    (_, index) => `m,${1 + index % 10},${1 + index * 7 % 97 % 10},${1340 + index * 13 % 101},59`,
  );
  expect(plan(csv(...rows), '--time-limit', '50ms')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(
      /and \d+ more\n.*not proven best. No route catches more than \d+/s,
    ),
  });
});

test('a bad row is named, and nothing is planned', () => {
  expect(plan(csv('Moss,0,7,1335,25'))).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/line 2, column 2: latitude.*nothing was planned/s),
  });
});

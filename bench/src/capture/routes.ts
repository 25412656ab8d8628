import { type Monster, type Plan, planRoute, type Verdict } from '@proj/capture';
import { inCli, megabytesIn } from '../commands.js';
import { duration, figure, median, type Row, timed } from '../measure.js';
import { FORMATS, monsters, type Spread } from './lists.js';
import { runOnFile } from './memory.js';

const LUCKY_ID = 11111111;
const SPEEDS = [30, 90, 170, 200];
const DAY = [1, 1440] as const;
const LONGEST = [59, 59] as const;
const PROOF_MILLISECONDS = 1000;

function listsOf(seed: number, count: number, spreads: readonly Spread[]): Monster[][] {
  return spreads.flatMap((spread) =>
    [0, 1, 2].map((offset) => monsters(seed + offset, count, spread))
  );
}

function proofs(work: string, lists: readonly Monster[][], goal: Verdict): Row {
  const times = lists.flatMap((list) =>
    SPEEDS.map((speed) => {
      const player = { id: LUCKY_ID, noticed: 1, latitude: 2, longitude: 2, speed };
      return timed(() => planRoute(player, list, { goal }).optimal);
    })
  ).map(({ value, milliseconds }) => value ? milliseconds : Infinity);
  const proven = times.filter((time) => time <= PROOF_MILLISECONDS).length;
  return {
    work,
    ours: `${duration(median(times))} median, ${duration(Math.max(...times))} at worst`,
    yardstick: duration(PROOF_MILLISECONDS),
    result: `${proven} of ${times.length} proven within it`,
  };
}

function* longList(seed: number, count: number): Generator<Row> {
  const player = ['--id', String(LUCKY_ID), '--noticed', '1', '--player', '2,2', '--speed', '150'];
  const run = (command: string, size: number): string =>
    runOnFile(
      [inCli('dist/capture.cjs'), command, ...player, '--json'],
      FORMATS.CSV(monsters(seed, size, { appears: DAY })),
    );
  const { value: output, milliseconds } = timed(() => run('plan', count));
  const { route, bound } = JSON.parse(output.slice(0, output.indexOf('\n'))) as Plan;
  const work = `\`capture plan\` on ${figure(count)} monsters over a day`;
  yield {
    work: `${work}, in ${duration(milliseconds)}`,
    ours: `${route.length.toLocaleString('en')} caught`,
    yardstick: `a bound of ${bound.toLocaleString('en')}`,
    result: `${figure(100 * route.length / bound)}% of it`,
  };
  const smallest = megabytesIn(run('plan', 1));
  yield {
    work: 'peak memory of that',
    ours: `${figure(megabytesIn(output))} MB`,
    yardstick: `${figure(smallest)} MB for one monster`,
    result: `${figure(megabytesIn(output) / smallest)} times as much`,
  };
}

export function* routes(seed: number): Generator<Row> {
  // Long lives, few cells and the laxest goal leave the most orders open.
  const crowds = [1, 3, 5, 10].map((side): Spread => ({ side, appears: [1, 30], exists: LONGEST }));
  yield proofs(
    '20 monsters at once, with the goal `unlikely`',
    listsOf(seed, 20, crowds),
    'unlikely',
  );
  const days = [3, 5, 7, 10].flatMap((
    side,
  ): Spread[] => [{ side, appears: DAY }, { side, appears: DAY, exists: LONGEST }]);
  yield proofs('200 monsters over a day', listsOf(seed, 200, days), 'definitely');
  for (const count of [3000, 100_000]) yield* longList(seed, count);
}

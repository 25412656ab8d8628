import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inCli, megabytesIn, node, REPORT_PEAK } from '../commands.js';
import { type Benchmark, duration, figure, type Row, timed } from '../measure.js';

/** Engines of slightly different strength, on boards small enough for thousands of games. */
function league(players: number, seed: number, ...flags: string[]): string[] {
  return [
    inCli('dist/penguins.cjs'),
    'league',
    ...Array.from({ length: players }, (_, index) => `engine:${100 + 5 * index}n`),
    ...['--games', '10', '--rows', '5', '--columns', '5', '--seed', String(seed)],
    ...flags,
  ];
}

function measured(args: readonly string[]): { megabytes: number; milliseconds: number } {
  const { value, milliseconds } = timed(() => node([...REPORT_PEAK, ...args], ''));
  return { megabytes: megabytesIn(value), milliseconds };
}

function* size(seed: number): Generator<Row> {
  const folder = mkdtempSync(join(tmpdir(), 'proj-bench-'));
  const run = (players: number, jobs: string, ...flags: string[]): ReturnType<typeof measured> =>
    measured(league(players, seed, '--jobs', jobs, ...flags));
  try {
    const few = run(3, '2');
    const one = run(30, '1', '--records', join(folder, 'one'));
    const two = run(30, '2', '--records', join(folder, 'two'));
    const resumed = run(30, '2', '--records', join(folder, 'two'), '--resume');
    const ratio = one.milliseconds / two.milliseconds;
    yield {
      work: 'a league of 30 engines, 4,350 games on 5 by 5 with records, on two cores',
      ours: duration(two.milliseconds),
      yardstick: `${duration(one.milliseconds)} on one`,
      result: `${figure(ratio)} times as fast`,
    };
    for (const [work, { megabytes }] of [['playing', two], ['resuming', resumed]] as const) {
      yield {
        work: `peak memory of ${work} that league`,
        ours: `${figure(megabytes)} MB`,
        yardstick: `${figure(few.megabytes)} MB for 3 engines`,
        result: `${figure(megabytes / few.megabytes)} times as much`,
      };
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export const leagueBenchmarks: Benchmark[] = [{ name: 'league', run: size }];

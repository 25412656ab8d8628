import { uniformBoard } from '@proj/fish-core';
import { playTournament } from '@proj/fish-referee';
import { standardStrategy } from '@proj/fish-strategy';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createConnection } from 'node:net';
import { text } from 'node:stream/consumers';
import { inCli, megabytesIn, REPORT_PEAK } from '../commands.js';
import { type Benchmark, duration, figure, median, type Row, timedAsync } from '../measure.js';

async function inProcess(count: number): Promise<number> {
  const players = Array.from({ length: count }, () => standardStrategy({ depth: 2 }));
  const board = uniformBoard({ rows: 5, columns: 5, fish: 2 });
  return (await timedAsync(() => playTournament(players, { board, timeLimit: 1000 }))).milliseconds;
}

async function* scaling(): AsyncGenerator<Row> {
  await inProcess(1000);
  const [small, large]: number[][] = [[], []];
  for (let round = 0; round < 3; round++) {
    small.push(await inProcess(1000));
    large.push(await inProcess(10_000));
  }
  const ratio = median(large) / median(small);
  yield {
    work: 'a tournament of 10,000 standard players in one process, median of 3',
    ours: duration(median(large)),
    yardstick: `${duration(median(small))} for 1,000`,
    result: `${figure(ratio)} times as long`,
  };
}

interface Served {
  readonly failed: number;
  readonly megabytes: number;
  readonly milliseconds: number;
}

/** Runs `xserver` with its usual board and time limit, for `xclients` and some clients that flood. */
async function serve(honest: number, floods: readonly string[] = []): Promise<Served> {
  const count = String(honest + floods.length);
  const server = spawn(process.execPath, [
    ...REPORT_PEAK,
    inCli('dist/xserver.cjs'),
    '0',
    '--max-players',
    count,
  ], { env: {} });
  const [port = ''] = /\d+$/m.exec(String(await once(server.stderr, 'data'))) ?? [];
  server.stderr.resume();
  for (const flood of floods) {
    const socket = createConnection(Number(port), '127.0.0.1').on('error', () => undefined);
    const chunk = flood.repeat(8192);
    const pour = (error?: Error | null): void => {
      if (!error) socket.write(chunk, pour);
    };
    socket.write('"flood"', () => socket.write(flood === '1,' ? '[' : '"', pour));
  }
  spawn(process.execPath, [inCli('dist/xclients.cjs'), String(honest), port], {
    env: {},
    stdio: 'ignore',
  });
  const { value: printed, milliseconds } = await timedAsync(() => text(server.stdout));
  return {
    failed: Number(/(\d+)\]/.exec(printed)?.[1]),
    megabytes: megabytesIn(printed),
    milliseconds,
  };
}

async function* overTcp(): AsyncGenerator<Row> {
  const [few, many] = [await serve(10), await serve(1000)];
  yield {
    work: '`xserver` with 1,000 clients, from first connection to exit',
    ours: duration(many.milliseconds),
    yardstick: `${duration(few.milliseconds)} for 10`,
    result: `${many.failed} failed`,
  };
  const flooded = await serve(
    10,
    Array.from({ length: 30 }, (_, index) => ['1,', 'a', 'void""'][index % 3]),
  );
  for (
    const [who, { megabytes }] of [
      ['1,000 clients', many],
      ['10 clients and 30 that flood', flooded],
    ] as const
  ) {
    yield {
      work: `peak memory of \`xserver\` with ${who}`,
      ours: `${figure(megabytes)} MB`,
      yardstick: `${figure(few.megabytes)} MB for 10`,
      result: `${figure(megabytes / few.megabytes)} times as much`,
    };
  }
}

export const tournamentBenchmarks: Benchmark[] = [
  { name: 'tournament', run: scaling },
  { name: 'tcp', run: overTcp },
];

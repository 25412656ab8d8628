import { readFileSync } from 'node:fs';
import { inCli, megabytesIn, node, REPORT_PEAK } from '../commands.js';
import { type Benchmark, duration, figure, median, type Row, timed } from '../measure.js';
import { seededPositions } from './positions.js';

function* startUp(): Generator<Row> {
  const input = readFileSync(inCli('Tests/xtree/1-in.json'), 'utf8');
  const rounds = Array.from({ length: 61 }, () => ({
    bare: timed(() => node(['-e', '0'], '')).milliseconds,
    xtree: timed(() => node([inCli('dist/xtree.cjs')], input)).milliseconds,
  }));
  const bare = median(rounds.map((round) => round.bare));
  const xtree = median(rounds.map((round) => round.xtree));
  yield {
    work: '`xtree` on one small file, median of 61',
    ours: duration(xtree),
    yardstick: `${duration(bare)} for \`node -e 0\``,
    result: `${figure(xtree / bare)} times as long`,
  };
}

const SEARCH_SECONDS = '20';

function peakMegabytes(args: readonly string[], input: string): number {
  return megabytesIn(node([...REPORT_PEAK, ...args], input));
}

function* memory(seed: number): Generator<Row> {
  const bare = peakMegabytes(['--input-type=module'], '');
  for (const [side, players, depth] of [[8, 2, 10], [8, 2, 64], [100, 4, 64]]) {
    const [state] = seededPositions(seed, 1, { rows: side, columns: side, players, turns: [0, 0] });
    const command = [inCli('dist/xstrategy.cjs'), '--time-limit', SEARCH_SECONDS];
    const peak = peakMegabytes(command, JSON.stringify([depth, state]));
    yield {
      work:
        `peak memory of \`xstrategy\`, ${side} by ${side}, depth ${depth}, up to ${SEARCH_SECONDS} s`,
      ours: `${figure(peak)} MB`,
      yardstick: `${figure(bare)} MB for bare Node`,
      result: `${figure(peak / bare)} times as much`,
    };
  }
}

export const processBenchmarks: Benchmark[] = [
  { name: 'start', run: startUp },
  { name: 'memory', run: memory },
];

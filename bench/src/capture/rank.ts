import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { inCli, node } from '../commands.js';
import { type Benchmark, duration, figure, median, type Row, timed, verdict } from '../measure.js';

const PLAYER = ['--id', '11119999', '--noticed', '1340', '--player', '5,6', '--speed', '90'];

function monsters(seed: number, count: number): Record<string, string | number>[] {
  const random = mersenne(seed);
  return Array.from({ length: count }, (_, index) => ({
    name: `Monster ${index}`,
    latitude: uniformInt(random, 1, 10),
    longitude: uniformInt(random, 1, 10),
    appears: uniformInt(random, 1280, 1350),
    exists: uniformInt(random, 10, 59),
  }));
}

const FORMATS = {
  CSV: (list: ReturnType<typeof monsters>): string =>
    [Object.keys(list[0]), ...list.map((monster) => Object.values(monster))].join('\n'),
  JSON: (list: ReturnType<typeof monsters>): string => JSON.stringify(list),
};

function* growth(seed: number): Generator<Row> {
  for (const [format, write] of Object.entries(FORMATS)) {
    const [one, small, large] = [1, 10_000, 100_000].map((count) => {
      const input = write(monsters(seed, count));
      const once = (): string => node([inCli('dist/capture.cjs'), 'rank', ...PLAYER], input);
      return median(Array.from({ length: 5 }, () => timed(once).milliseconds));
    });
    // Start-up is taken off, or it would hide faster growth.
    const ratio = (large - one) / (small - one);
    yield {
      work: `\`capture rank\` on 100,000 rows of ${format}, less start-up, median of 5`,
      ours: duration(large - one),
      yardstick: `${duration(small - one)} for 10,000 rows`,
      result: `${figure(ratio)} times as long`,
      target: verdict('in step with the rows, 12 or less', ratio <= 12),
    };
  }
}

export const captureBenchmarks: Benchmark[] = [{ name: 'capture', run: growth }];

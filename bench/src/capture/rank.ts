import { inCli, node } from '../commands.js';
import { type Benchmark, duration, figure, median, type Row, timed } from '../measure.js';
import { FORMATS, monsters, PLAYER } from './lists.js';
import { memory } from './memory.js';
import { routes } from './routes.js';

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
    };
  }
}

export const captureBenchmarks: Benchmark[] = [
  { name: 'capture', run: growth },
  { name: 'reading', run: memory },
  { name: 'routes', run: routes },
];

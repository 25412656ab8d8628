import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { captureBenchmarks } from './capture/rank.js';
import { engineBenchmarks } from './fish/engine.js';
import { festBenchmarks } from './fish/fest.js';
import { playoutBenchmarks } from './fish/playouts.js';
import { leagueBenchmarks } from './fish/league.js';
import { processBenchmarks } from './fish/processes.js';
import { rivalBenchmarks } from './fish/rival.js';
import { familyBenchmarks } from './fish/search-families.js';
import { searchBenchmarks } from './fish/search.js';
import { thinBoardBenchmarks } from './fish/thin-boards.js';
import { tournamentBenchmarks } from './fish/tournament.js';
import { slideBenchmarks } from './slide/slide.js';

const { values, positionals } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    rival: { type: 'string' },
    help: { type: 'boolean' },
  },
  allowPositionals: true,
});

const BENCHMARKS = [
  ...searchBenchmarks,
  ...familyBenchmarks,
  ...playoutBenchmarks,
  ...processBenchmarks,
  ...festBenchmarks,
  ...tournamentBenchmarks,
  ...thinBoardBenchmarks,
  ...engineBenchmarks,
  ...values.rival === undefined ? [] : await rivalBenchmarks(values.rival),
  ...leagueBenchmarks,
  ...captureBenchmarks,
  ...slideBenchmarks,
];

const names = BENCHMARKS.map(({ name }) => name);
const seed = Number(values.seed);

if (values.help || !Number.isInteger(seed) || positionals.some((name) => !names.includes(name))) {
  console.error(`Usage: npm run bench -- [--seed N] [--rival FILE] [${names.join('] [')}]`);
  console.error(
    '--rival adds speeds and matches against another build of the engine, its engine.js.',
  );
  process.exit(values.help ? 0 : 2);
}

console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0].model}, seed ${seed}\n`);
console.log('| work | ours | yardstick | result |\n|---|---|---|---|');
for (const { name, run } of BENCHMARKS) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  for await (const { work, ours, yardstick, result } of run(seed)) {
    console.log(`| ${[work, ours, yardstick, result].join(' | ')} |`);
  }
}

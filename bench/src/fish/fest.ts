import { mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { inCli, megabytesIn, node, REPORT_PEAK } from '../commands.js';
import { type Benchmark, duration, figure, type Row, timed } from '../measure.js';

const [TEAMS, PAIRS_EACH] = [60, 5];
const RUNS = TEAMS * TEAMS * PAIRS_EACH;

/** About the quickest program there is, so that our own work shows most. It is often wrong. */
const PROGRAM = '#!/bin/sh\nread -r input\necho false\n';

/** Starts each program on each input, as many at once as we do, and only drains what it prints. */
const BARE_NODE = `
  import { spawn } from 'node:child_process';
  import { once } from 'node:events';
  import { readdirSync, readFileSync } from 'node:fs';
  const [root, jobs] = process.argv.slice(1);
  const teams = readdirSync(root).map((team) => root + '/' + team);
  const inputs = teams.flatMap((team) => readdirSync(team)
    .filter((name) => name.endsWith('-in.json')).map((name) => readFileSync(team + '/' + name)));
  let next = 0;
  await Promise.all(Array.from({ length: jobs }, async () => {
    for (let run; (run = next++) < teams.length * inputs.length;) {
      const child = spawn('./xtree', { cwd: teams[run % teams.length] });
      child.stdout.resume();
      child.stdin.on('error', () => {}).end(inputs[Math.floor(run / teams.length)]);
      await once(child, 'close');
    }
  }));`;

function makeClass(folder: string, seed: number): string {
  const [cases, root] = [join(folder, 'cases'), join(folder, 'teams')];
  const flags = ['--count', String(TEAMS * PAIRS_EACH), '--seed', String(seed), '--out', cases];
  node([inCli('dist/penguins.cjs'), 'cases', 'xtree', ...flags], '');
  for (let team = 0; team < TEAMS; team++) {
    const home = join(root, `team-${team + 1}`);
    mkdirSync(home, { recursive: true });
    writeFileSync(join(home, 'xtree'), PROGRAM, { mode: 0o755 });
    for (let pair = team * PAIRS_EACH + 1; pair <= (team + 1) * PAIRS_EACH; pair++) {
      for (const name of [`${pair}-in.json`, `${pair}-out.json`]) {
        renameSync(join(cases, name), join(home, name));
      }
    }
  }
  return root;
}

function* fest(seed: number): Generator<Row> {
  const folder = mkdtempSync(join(tmpdir(), 'fest-'));
  try {
    yield* measure(makeClass(folder, seed), join(folder, 'report'));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function* measure(root: string, report: string): Generator<Row> {
  const jobs = String(availableParallelism());
  const command = [inCli('dist/penguins.cjs'), 'fest', 'xtree', root, '--out', report];
  const ours = timed(() => node([...REPORT_PEAK, ...command], ''));
  if (!ours.value.includes(`${TEAMS * PAIRS_EACH} valid.\n`)) throw new Error(ours.value);
  const unconfined = timed(() => node([...command, '--force', '--no-sandbox'], ''));
  const bare = timed(() =>
    node([...REPORT_PEAK, '--input-type=module', '-e', BARE_NODE, root, jobs], '')
  );

  const work = `\`penguins fest --out\`, ${figure(RUNS)} runs of a three-line shell script`;
  // Each job bears the cost of its own runs, so this is the time that one run gains.
  const confinement = (ours.milliseconds - unconfined.milliseconds) * Number(jobs) / RUNS;
  yield {
    work,
    ours: duration(ours.milliseconds),
    yardstick: `${duration(unconfined.milliseconds)} with \`--no-sandbox\``,
    result: `${duration(confinement)} more for each run`,
  };
  yield {
    work: 'the same with `--no-sandbox`',
    ours: duration(unconfined.milliseconds),
    yardstick: `${duration(bare.milliseconds)} to start them from bare Node`,
    result: `${figure(unconfined.milliseconds / bare.milliseconds)} times as long`,
  };
  const [peak, barePeak] = [megabytesIn(ours.value), megabytesIn(bare.value)];
  yield {
    work: 'peak memory of the confined fest',
    ours: `${figure(peak)} MB`,
    yardstick: `${figure(barePeak)} MB for bare Node`,
    result: `${figure(peak / barePeak)} times as much`,
  };
}

export const festBenchmarks: Benchmark[] = [{ name: 'fest', run: fest }];

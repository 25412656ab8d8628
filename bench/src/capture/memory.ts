import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inCli, megabytesIn, REPORT_PEAK } from '../commands.js';
import { figure, type Row } from '../measure.js';
import { FORMATS, type Monsters, monsters, PLAYER } from './lists.js';

const RANK = [inCli('dist/capture.cjs'), 'rank', ...PLAYER];

/** The input is a file, because a buffer that we held for a pipe would count in the child's peak. */
export function runOnFile(args: readonly string[], input: string, expectedStatus = 0): string {
  const folder = mkdtempSync(join(tmpdir(), 'proj-bench-'));
  try {
    const file = join(folder, 'input');
    writeFileSync(file, input);
    const options = { env: {}, encoding: 'utf8', maxBuffer: Infinity } as const;
    const run = spawnSync(process.execPath, [...REPORT_PEAK, ...args, file], options);
    if (run.status !== expectedStatus) throw new Error(run.stderr);
    return run.stdout;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function peakMegabytes(args: readonly string[], input: string, expectedStatus: number): number {
  return megabytesIn(runOnFile(args, input, expectedStatus));
}

function withUnusedColumns(list: Monsters, count: number): Monsters {
  const notes = Array.from(
    { length: count },
    (_, index) => [`note${index}`, 'x'.repeat(20)] as const,
  );
  return list.map((monster) => ({ ...monster, ...Object.fromEntries(notes) }));
}

export function* memory(seed: number): Generator<Row> {
  const smallest = peakMegabytes(RANK, FORMATS.CSV(monsters(seed, 1)), 0);
  const row = (work: string, megabytes: number): Row => ({
    work: `Peak memory of ${work}`,
    ours: `${figure(megabytes)} MB`,
    yardstick: `${figure(smallest)} MB to rank one monster`,
    result: `${figure(megabytes / smallest)} times as much`,
  });

  const state = `{"players":[],"board":[${'[1],'.repeat(4e6)}[1]]}`;
  yield row(
    '`xstate` refusing a board of 16 MB',
    peakMegabytes([inCli('dist/xstate.cjs')], state, 2),
  );

  const list = monsters(seed, 100_000);
  const bad = list.slice(0, 99_000).map((monster) => ({ ...monster, latitude: 0, exists: 0 }));
  for (const [format, unusedColumns] of [['CSV', 28], ['JSON', 17]] as const) {
    const write = FORMATS[format];
    yield row(
      `\`capture rank\` on 99,000 bad rows of ${format}`,
      peakMegabytes(RANK, write(bad), 2),
    );
    const wide = write(withUnusedColumns(list, unusedColumns));
    yield row(
      `\`capture rank\` on 100,000 rows in ${figure(wide.length / 1e6)} MB of ${format}`,
      peakMegabytes(RANK, wide, 0),
    );
  }
}

import { formatRecord, uniformBoard } from '@proj/fish-core';
import { playGame } from '@proj/fish-referee';
import { standardStrategy } from '@proj/fish-strategy';
import { inCli, node } from '../commands.js';
import { type Benchmark, duration, figure, median, type Row, timed } from '../measure.js';

const ROUNDS = 3;
const GROWTH = 10;
/** The larger board of each pair, as rows and columns. */
const BOARDS = [[10_000, 1], [5000, 2]];

function xrefInput(row: number, column: number, depth: number): string {
  return JSON.stringify({ row, column, fish: 1, players: [['ann', depth], ['bo', depth]] });
}

async function recordOf(rows: number, columns: number): Promise<string> {
  const players = ['ann', 'bo'].map((name) => ({ name, ...standardStrategy({ depth: 1 }) }));
  const board = uniformBoard({ rows, columns, fish: 1 });
  const result = await playGame(players, { board, reuseBoards: true });
  return formatRecord(result.record);
}

function compare(work: string, command: readonly string[], large: string, small: string): Row {
  const [ours, yardstick] = [large, small].map((input) =>
    median(Array.from({ length: ROUNDS }, () => timed(() => node(command, input)).milliseconds))
  );
  return {
    work,
    ours: duration(ours),
    yardstick: `${duration(yardstick)} on a tenth of the rows`,
    result: `${figure(ours / yardstick)} times as long`,
  };
}

/** A game on a thin board has a move for nearly every tile. */
async function* thinBoards(): AsyncGenerator<Row> {
  for (const [rows, columns] of BOARDS) {
    const size = `${figure(rows)} by ${columns}`;
    for (const depth of [1, 2]) {
      yield compare(
        `\`xref\`, two players of depth ${depth}, ${size}`,
        [inCli('dist/xref.cjs')],
        xrefInput(rows, columns, depth),
        xrefInput(rows / GROWTH, columns, depth),
      );
    }
    yield compare(
      `\`penguins replay --brief\`, ${size}`,
      [inCli('dist/penguins.cjs'), 'replay', '--brief'],
      await recordOf(rows, columns),
      await recordOf(rows / GROWTH, columns),
    );
  }
}

export const thinBoardBenchmarks: Benchmark[] = [{ name: 'thin', run: thinBoards }];

import { ok } from 'node:assert';
import {
  advance,
  checkLevel,
  click,
  type Level,
  parseLevel,
  shapesOf,
  startPlay,
} from '@proj/slide-geometry';
import { generateLevel } from '@proj/slide-geometry/generator';
import { type Benchmark, duration, figure, median, type Row, timed } from '../measure.js';
import { comb, fork, staircase, switchboard } from './large-levels.js';

const FRAME_MILLISECONDS = 1000 / 60;

const LARGE_LEVELS = [
  { make: staircase, count: 2000, parts: 'rods' },
  { make: comb, count: 2000, parts: 'rods' },
  { make: fork, count: 2000, parts: 'rods' },
  { make: switchboard, count: 6000, parts: 'buttons' },
];

function checkAndSolve(file: Level): void {
  const parsed = parseLevel(file);
  ok(parsed.ok);
  const check = checkLevel(parsed.value);
  ok(check.kind === 'checked' && check.solution.kind === 'solved' && check.warnings.length === 0);
}

function* growth(): Generator<Row> {
  for (const { make, count, parts } of LARGE_LEVELS) {
    const levels = [make(count / 10), make(count)];
    const rounds = Array.from({ length: 15 }, () =>
      levels.map((level) =>
        timed(() => {
          checkAndSolve(level);
        }).milliseconds
      ));
    const [small, large] = [0, 1].map((size) => median(rounds.map((round) => round[size])));
    yield {
      work: `checking and solving a ${make.name} of ${figure(count)} ${parts}, median of 15`,
      ours: duration(large),
      yardstick: `${duration(small)} for ${figure(count / 10)} ${parts}`,
      result: `${figure(large / small)} times as long`,
    };
  }
}

function* frames(seed: number): Generator<Row> {
  // Without its disconnectors, the level's buttons release every rod.
  const level = { ...generateLevel({ seed, rods: 40 }), disconnectors: [] };
  const moving = level.buttons.reduce((play, { id }) => click(play, id).play, startPlay(level));
  const count = 10_000;
  const { milliseconds } = timed(() => {
    for (let frame = 1; frame <= count; frame++) {
      const { rods } = shapesOf(advance(moving, 0.05 * frame / count).play);
      ok(rods.filter(({ isSliding }) => isSliding).length === 40);
    }
  });
  const share = milliseconds / count / FRAME_MILLISECONDS;
  yield {
    work: 'a frame with 40 rods moving: `advance` and `shapesOf`, mean of 10,000',
    ours: duration(milliseconds / count),
    yardstick: `${duration(FRAME_MILLISECONDS)} at 60 Hz`,
    result: `${figure(share)} of a frame`,
  };
}

function* generating(first: number): Generator<Row> {
  for (const format of [1, 2] as const) yield generatingIn(format, first);
}

function generatingIn(format: 1 | 2, first: number): Row {
  const times = Array.from(
    { length: 41 },
    (_, index) =>
      timed(() => generateLevel({ seed: first + index, rods: 40, format })).milliseconds,
  );
  const slowest = Math.max(...times);
  return {
    work: `generating 40 rods in format ${format}, median of 41 seeds`,
    ours: `${duration(median(times))}, and ${duration(slowest)} at worst`,
    yardstick: '1 s',
    result: `${figure(median(times) / 1000)} of it`,
  };
}

export const slideBenchmarks: Benchmark[] = [
  { name: 'solve', run: growth },
  { name: 'frame', run: frames },
  { name: 'generate', run: generating },
];

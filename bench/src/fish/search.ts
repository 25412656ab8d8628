import { deepStrictEqual } from 'node:assert';
import type { State } from '@proj/fish-core';
import { maximin, type MaximinResult } from '@proj/fish-strategy';
import { type Benchmark, duration, figure, type Row, timed } from '../measure.js';
import { baseline } from './baseline.js';
import { knownPositions, seededPositions, type Shape } from './positions.js';

type Search = (state: State, depth: number) => MaximinResult;

const ours: Search = (state, depth) => maximin(state, { depth });

function known(players: number): State[] {
  return knownPositions()
    .map(({ state }) => state)
    .filter((state) => state.players.length === players);
}

function midGame(players: number): Shape[] {
  const turns = [6, 16] as const;
  return [{ rows: 15, columns: 4, players, turns }, { rows: 8, columns: 8, players, turns }];
}

function timeAll(
  search: Search,
  states: readonly State[],
  depth: number,
): ReturnType<typeof timed<MaximinResult[]>> {
  return timed(() => states.map((state) => search(state, depth)));
}

/** Lets the compiler see both searches at work, on positions that are never timed. */
function warmUp(): void {
  const states = seededPositions(0, 48, ...midGame(2));
  timeAll(ours, states, 5);
  timeAll(baseline, states, 3);
}

/** Times both searches once on the same positions, and insists that their answers agree. */
function race(
  work: string,
  states: readonly State[],
  depth: number,
): Row & { baselineTime: number } {
  warmUp();
  const fast = timeAll(ours, states, depth);
  const slow = timeAll(baseline, states, depth);
  deepStrictEqual(fast.value, slow.value);
  const ratio = slow.milliseconds / fast.milliseconds;
  return {
    work,
    ours: duration(fast.milliseconds),
    yardstick: duration(slow.milliseconds),
    result: `${figure(ratio)} times faster`,
    baselineTime: slow.milliseconds,
  };
}

function* twoPlayers(): Generator<Row> {
  const states = known(2);
  const depth5 = race('2 players, depth 5, 12 known positions', states, 5);
  yield depth5;
  for (const depth of [7, 8]) {
    const { milliseconds } = timeAll(ours, states, depth);
    const share = milliseconds / depth5.baselineTime;
    yield {
      work: `the same at depth ${depth}`,
      ours: duration(milliseconds),
      yardstick: `${depth5.yardstick} at depth 5`,
      result: `${figure(share)} of its time`,
    };
  }
}

function* freshSets(seed: number): Generator<Row> {
  for (const set of [seed, seed + 1, seed + 2]) {
    const states = seededPositions(set, 12, ...midGame(2));
    yield race(`2 players, depth 5, 12 mid-game positions, seed ${set}`, states, 5);
  }
}

function* fourPlayers(seed: number): Generator<Row> {
  yield race('4 players, depth 3, 4 known positions', known(4), 3);
  const states = seededPositions(seed, 12, ...midGame(4));
  yield race('4 players, depth 3, 12 mid-game positions', states, 3);
}

function* smallCalls(seed: number): Generator<Row> {
  const shapes = [2, 3, 4].map((players): Shape => ({
    rows: 5,
    columns: 5,
    players,
    turns: [0, 4],
  }));
  for (const shape of shapes) {
    // Depth 2 has a search of its own to warm up.
    const others = seededPositions(0, 10_000, shape);
    for (const search of [ours, baseline]) timeAll(search, others, 2);
    const states = seededPositions(seed, 10_000, shape);
    yield race(`${shape.players} players, depth 2, 25 tiles, 10,000 calls`, states, 2);
  }
}

function* largeBoards(seed: number): Generator<Row> {
  const states = seededPositions(seed, 6, { rows: 12, columns: 12, players: 2, turns: [0, 16] });
  yield race('2 players, depth 4, 6 positions on 12 by 12', states, 4);
}

export const searchBenchmarks: Benchmark[] = [
  { name: 'two', run: twoPlayers },
  { name: 'fresh', run: freshSets },
  { name: 'four', run: fourPlayers },
  { name: 'small', run: smallCalls },
  { name: 'large', run: largeBoards },
];

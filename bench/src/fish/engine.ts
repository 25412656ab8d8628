import { classicBoard, type State, type Strategy } from '@proj/fish-core';
import { playGame } from '@proj/fish-referee';
import { analyse, engineStrategy } from '@proj/fish-strategy/engine';
import { inCli, node } from '../commands.js';
import { type Benchmark, duration, figure, median, type Row, timed } from '../measure.js';
import { seededPositions } from './positions.js';

const now = (): number => performance.now();

async function* punctuality(seed: number): AsyncGenerator<Row> {
  const engine = engineStrategy({ milliseconds: 100, now });
  const times: number[] = [];
  const clocked = <T>(choose: (state: State) => T) => (state: State): T => {
    const { value, milliseconds } = timed(() => choose(state));
    times.push(milliseconds);
    return value;
  };
  const player: Strategy = { place: clocked(engine.place), move: clocked(engine.move) };
  for (let game = 0; game < 12; game++) {
    const players = Array<Strategy>(2 + game % 3).fill(player);
    await playGame(players, { board: classicBoard(100 * seed + game), rules: 'classic' });
  }
  const punctual = times.filter((time) => time <= 110).length;
  yield {
    work: 'turns of the engine at 100 ms, in 12 classic games of 2 to 4 players',
    ours: `${duration(Math.max(...times))} at most`,
    yardstick: '110 ms',
    result: `${punctual} of ${times.length} within it`,
  };
}

function* proofs(seed: number): Generator<Row> {
  const positions = seededPositions(seed, 100, { rows: 5, columns: 5, players: 2, turns: [0, 0] });
  const runs = positions.map((state) => timed(() => analyse(state, { milliseconds: 1000, now })));
  const proven = runs.filter(({ value }) => value.proven).length;
  yield {
    work: 'proving the result on 5 by 5, two players just placed at random, in 1 s',
    ours: `${duration(median(runs.map(({ milliseconds }) => milliseconds)))} median`,
    yardstick: '1 s',
    result: `${proven} of 100 proven`,
  };
}

function* cores(seed: number): Generator<Row> {
  for (const player of ['engine:100ms', 'engine:20000n']) {
    const games = player.endsWith('n') ? '30' : '12';
    const [one, two] = ['1', '2'].map((jobs) =>
      timed(() =>
        node([
          inCli('dist/penguins.cjs'),
          'arena',
          player,
          player,
          '--games',
          games,
          '--seed',
          String(seed),
          '--jobs',
          jobs,
        ], '')
      ).milliseconds
    );
    yield {
      work: `${games} arena games of \`${player}\` against itself, on two cores`,
      ours: duration(two),
      yardstick: `${duration(one)} on one`,
      result: `${figure(one / two)} times as fast`,
    };
  }
}

export const engineBenchmarks: Benchmark[] = [
  { name: 'clock', run: punctuality },
  { name: 'prove', run: proofs },
  { name: 'cores', run: cores },
];

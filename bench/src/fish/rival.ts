// The engine against another build of it, such as that of the last release.
import { pathToFileURL } from 'node:url';
import {
  applyMove,
  classicBoard,
  newGame,
  placePenguin,
  randomBoard,
  type State,
} from '@proj/fish-core';
import { type MatchOptions, playMatch } from '@proj/fish-referee';
import * as ours from '@proj/fish-strategy/engine';
import { type Benchmark, figure, type Row, timed } from '../measure.js';

type Engine = Pick<typeof ours, 'analyse' | 'engineStrategy'>;

const TURN = { milliseconds: 50, now: (): number => performance.now() };

const SPEED_GAMES = 10;
/** For a 95% interval from so many. */
const STUDENT_T = 2.262;

const MATCHES: Record<string, { work: string; rivals: number; board: MatchOptions['board'] }> = {
  classic: { work: 'the classic board', rivals: 1, board: 'classic' },
  '8x8': { work: '8 by 8', rivals: 1, board: { rows: 8, columns: 8 } },
  '11x11': { work: '11 by 11', rivals: 1, board: { rows: 11, columns: 11 } },
  four: { work: 'one against three on the classic board', rivals: 3, board: 'classic' },
};

/** `file` is the other build's `dist/engine.js`. */
export async function rivalBenchmarks(file: string): Promise<Benchmark[]> {
  const rival = await import(pathToFileURL(file).href) as Engine;
  return [
    { name: 'nodes', run: (seed) => speeds(rival, seed) },
    ...Object.keys(MATCHES).map((name): Benchmark => ({
      name: `match-${name}`,
      run: (seed) => match(rival, name, seed),
    })),
  ];
}

async function* match(rival: Engine, name: string, seed: number): AsyncGenerator<Row> {
  const { work, rivals, board } = MATCHES[name];
  const engines = [ours, ...Array<Engine>(rivals).fill(rival)];
  const { players: [{ wins, draws, losses, score }] } = await playMatch(
    engines.map(({ engineStrategy }) => engineStrategy(TURN)),
    { board, rules: 'classic', games: 200, seed },
  );
  yield {
    work: `200 games at 50 ms a move: ${work}`,
    ours: `${wins} won, ${draws} drawn, ${losses} lost`,
    yardstick: `${percent(1 / engines.length)} is even`,
    result: `${percent(score.value)} (${percent(score.low)} to ${percent(score.high)})`,
  };
}

function* speeds(rival: Engine, seed: number): Generator<Row> {
  const boards = {
    'the classic board': (index: number) => classicBoard(100 * seed + index),
    '8 by 8': (index: number) =>
      randomBoard({ rows: 8, columns: 8, seed: 100 * seed + index, minOneFishTiles: 8 }),
  };
  for (const [name, boardOf] of Object.entries(boards)) {
    const games = Array.from(
      { length: 1 + SPEED_GAMES },
      (_, index) => firstHalfOf(newGame(boardOf(index), 2, 'classic'), rival),
    );
    // The first game is the warm-up.
    const rates = games.map((states) => [ours, rival].map((engine) => rateOf(engine, states)))
      .slice(1);
    const ratios = rates.map(([our, their]) => our / their);
    const ratio = mean(ratios);
    const variance = mean(ratios.map((one) => (one - ratio) ** 2)) / (SPEED_GAMES - 1);
    const [low, high] = [-1, 1].map((sign) =>
      figure(ratio + sign * STUDENT_T * Math.sqrt(variance))
    );
    const [our, their] = [0, 1].map((side) => mean(rates.map((pair) => pair[side])));
    yield {
      work: `positions a second at 50 ms a move, in ${SPEED_GAMES} games on ${name}`,
      ours: figure(our),
      yardstick: figure(their),
      result: `${figure(ratio)} times as many (${low} to ${high})`,
    };
  }
}

/** The first 24 positions after the placing. Later ones are mostly solved before the time is up. */
function firstHalfOf(start: State, { engineStrategy }: Engine): State[] {
  const { place, move } = engineStrategy({ nodes: 1000 });
  let state = start;
  for (let placed = 0; placed < 8; placed++) state = placePenguin(state, place(state));
  const states = [state];
  while (states.length < 24) states.push(state = applyMove(state, move(state)));
  return states;
}

function rateOf({ analyse }: Engine, states: readonly State[]): number {
  const { value: nodes, milliseconds } = timed(() =>
    states.reduce((sum, state) => sum + analyse(state, TURN).nodes, 0)
  );
  return 1000 * nodes / milliseconds;
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value) / values.length;
}

function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

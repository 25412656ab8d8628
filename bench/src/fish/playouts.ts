import { boardSize, classicBoard, DIRECTIONS, neighbour, newGame } from '@proj/fish-core';
import type { State } from '@proj/fish-core';
import { mutableState } from '@proj/fish-core/mutable';
import { type Benchmark, figure, median, type Row, timed } from '../measure.js';

const ROUNDS = 7;
const BOARDS = 10;
const PLAYOUTS = 5000;
const SIDES = DIRECTIONS.length;

/** Plays one random game to its end, and returns the fish that the first player took. */
type Playout = () => number;

/** Returns whole numbers below a bound, from a xorshift generator that both sides use. */
class Dice {
  private readonly state: Int32Array;

  constructor(seed: number) {
    this.state = Int32Array.of(Math.imul(seed, 0x9e3779b1) | 1);
  }

  below(bound: number): number {
    let bits = this.state[0];
    bits ^= bits << 13;
    bits ^= bits >>> 17;
    bits ^= bits << 5;
    this.state[0] = bits;
    return (bits >>> 16) * bound >>> 16;
  }
}

function mutablePlayout(state: State, seed: number): Playout {
  const game = mutableState(state);
  const moves = new Int32Array(game.maxMoves);
  const dice = new Dice(seed);
  return () => {
    for (let count; (count = game.moves(moves)) > 0;) game.make(moves[dice.below(count)]);
    const score = game.score(0);
    while (game.ply > 0) game.unmake();
    return score;
  };
}

/** The yardstick: typed arrays and a neighbour table. It copies its start, and never unmakes. */
function naivePlayout({ board, players }: State, seed: number): Playout {
  const { rows, columns } = boardSize(board);
  const outside = rows * columns;
  const tileAt = ([row, column]: readonly number[]): number =>
    row < 0 || row >= rows || column < 0 || column >= columns ? outside : row * columns + column;
  const next = Int16Array.from({ length: outside * SIDES }, (_, index) => {
    const tile = Math.floor(index / SIDES);
    return tileAt(
      neighbour([Math.floor(tile / columns), tile % columns], DIRECTIONS[index % SIDES]),
    );
  });
  const fish = Uint8Array.from([...board.flat(), 0]);
  const startPenguins = Int16Array.from(players.flatMap(({ places }) => places.map(tileAt)));
  const startFree = fish.map((count, tile) => Number(count > 0 && !startPenguins.includes(tile)));
  const [free, penguins] = [startFree.slice(), startPenguins.slice()];
  const [playerCount, each] = [players.length, players[0].places.length];
  const moves = new Int32Array(outside * SIDES);
  const dice = new Dice(seed);

  return () => {
    free.set(startFree);
    penguins.set(startPenguins);
    let score = 0;
    for (let player = 0, passes = 0; passes < playerCount; player = (player + 1) % playerCount) {
      let count = 0;
      for (let penguin = player * each; penguin < (player + 1) * each; penguin++) {
        for (let side = 0; side < SIDES; side++) {
          let to = next[penguins[penguin] * SIDES + side];
          for (; free[to]; to = next[to * SIDES + side]) moves[count++] = penguin << 16 | to;
        }
      }
      passes = count === 0 ? passes + 1 : 0;
      if (count === 0) continue;
      const move = moves[dice.below(count)];
      if (player === 0) score += fish[penguins[move >> 16]];
      penguins[move >> 16] = move & 0xffff;
      free[move & 0xffff] = 0;
    }
    return score;
  };
}

function placedAtRandom(players: number, seed: number): State {
  const game = mutableState(newGame(classicBoard(seed), players, 'classic'));
  const moves = new Int32Array(game.maxMoves);
  const dice = new Dice(seed);
  while (game.isPlacing()) game.make(moves[dice.below(game.moves(moves))]);
  return game.toState();
}

function race(playouts: readonly Playout[]): { perSecond: number; meanScore: number } {
  const { value, milliseconds } = timed(() => {
    let total = 0;
    for (const playout of playouts) for (let run = 0; run < PLAYOUTS; run++) total += playout();
    return total;
  });
  const runs = playouts.length * PLAYOUTS;
  return { perSecond: 1000 * runs / milliseconds, meanScore: value / runs };
}

function* playouts(seed: number): Generator<Row> {
  for (const players of [2, 4]) {
    const states = Array.from({ length: BOARDS }, (_, at) => placedAtRandom(players, seed + at));
    const sides = [mutablePlayout, naivePlayout].map((make) =>
      states.map((state) => make(state, seed))
    );
    const rounds = Array.from({ length: ROUNDS }, () => sides.map(race));
    if (rounds.some(([ours, naive]) => Math.abs(ours.meanScore - naive.meanScore) > 0.25)) {
      throw new Error('The two loops do not play the same game.');
    }
    const [ours, naive] = [0, 1].map((side) =>
      median(rounds.map((round) => round[side].perSecond))
    );
    yield {
      work: `random playouts of ${players} players on the classic board, median of ${ROUNDS}`,
      ours: `${figure(ours)} a second`,
      yardstick: `${figure(naive)} a second`,
      result: `${figure(ours / naive)} times as fast`,
    };
  }
}

export const playoutBenchmarks: Benchmark[] = [{ name: 'playouts', run: playouts }];

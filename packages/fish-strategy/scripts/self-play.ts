import {
  applyMove,
  classicBoard,
  isGameOver,
  legalMoves,
  legalPlacements,
  newGame,
  placePenguin,
  randomBoard,
} from '@proj/fish-core';
import type { State } from '@proj/fish-core';
import { analyse, analysePlacement, type Analysis } from '../src/engine.js';
import { scramble } from '../src/engine/position/zobrist.js';

export const PENGUINS = 4;
const NODES = 1200;

/** One turn in this many is played at random, since a search meets bad positions too. */
const RANDOM_TURN = 10;

/** How much of a position's margin is taken from later in the game and not from its own search. */
const HINDSIGHT = 0.85;

export interface Lesson {
  readonly state: State;
  readonly isPlacing: boolean;
  /** The final margin that the mover can expect. */
  readonly margin: number;
}

/** The positions of one two-player game of the engine against itself. */
export function selfPlay(seed: number): Lesson[] {
  const turns: (Lesson & { readonly ignoresHindsight: boolean })[] = [];
  let state = startOf(seed);
  let luck = seed;

  function choose<T>(analysis: Analysis<T>, legal: T[], isPlacing: boolean): T {
    const [{ choice, score }] = analysis.best;
    luck = scramble(luck) >>> 0;
    const isRandom = luck % RANDOM_TURN === 0;
    turns.push({ state, isPlacing, margin: score, ignoresHindsight: isRandom || analysis.exact });
    return isRandom ? legal[(luck >>> 8) % legal.length] : choice;
  }

  while (state.players[0].places.length < PENGUINS) {
    const analysis = analysePlacement(state, { nodes: NODES });
    state = placePenguin(state, choose(analysis, legalPlacements(state), true));
  }
  while (!isGameOver(state)) {
    const legal = legalMoves(state);
    const move = legal.length > 0 && choose(analyse(state, { nodes: NODES }), legal, false);
    state = applyMove(state, move);
  }

  let later: Lesson | undefined;
  return turns.toReversed().map((turn) => {
    if (!later || turn.ignoresHindsight) return later = turn;
    const sign = later.state.players[0].color === turn.state.players[0].color ? 1 : -1;
    const margin = HINDSIGHT * sign * later.margin + (1 - HINDSIGHT) * turn.margin;
    return later = { ...turn, margin };
  });
}

/** Three games in four are classic. The others have the standard rules, and vary the board. */
function startOf(seed: number): State {
  if (seed % 4 !== 0) return newGame(classicBoard(seed), 2, 'classic');
  const kind = seed / 4;
  const size = { rows: 9 + kind % 7, columns: 4 };
  return newGame(randomBoard({ ...size, seed, holes: kind % 5, maxFish: 3 + kind % 3 }), 2);
}

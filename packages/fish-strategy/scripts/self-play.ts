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
import { mix32 } from '../src/engine/position/zobrist.js';

export const PENGUINS = 4;
const NODES = 1200;

/** One turn in this many is played at random, since a search meets bad positions too. */
const RANDOM_TURN = 10;

/**
 * As in TD(λ): how much of a position's margin comes from later in the game, not its own search.
 */
const LAMBDA = 0.85;

export interface Sample {
  readonly state: State;
  readonly isPlacing: boolean;
  /** The final margin that the mover can expect. */
  readonly margin: number;
}

/** The positions of one two-player game of the engine against itself. */
export function selfPlay(seed: number): Sample[] {
  const turns: (Sample & { readonly usesOwnScore: boolean })[] = [];
  let state = startOf(seed);
  let random = seed;

  function choose<T>(analysis: Analysis<T>, legal: T[], isPlacing: boolean): T {
    const [{ choice, score }] = analysis.best;
    random = mix32(random) >>> 0;
    const isRandom = random % RANDOM_TURN === 0;
    turns.push({ state, isPlacing, margin: score, usesOwnScore: isRandom || analysis.exact });
    return isRandom ? legal[(random >>> 8) % legal.length] : choice;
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

  let later: Sample | undefined;
  return turns.toReversed().map((turn) => {
    if (!later || turn.usesOwnScore) return later = turn;
    const sign = later.state.players[0].color === turn.state.players[0].color ? 1 : -1;
    const margin = LAMBDA * sign * later.margin + (1 - LAMBDA) * turn.margin;
    return later = { ...turn, margin };
  });
}

/** Three games in four are classic. The others have the course rules, and vary the board. */
function startOf(seed: number): State {
  if (seed % 4 !== 0) return newGame(classicBoard(seed), 2, 'classic');
  const kind = seed / 4;
  const size = { rows: 9 + kind % 7, columns: 4 };
  return newGame(randomBoard({ ...size, seed, holes: kind % 5, maxFish: 3 + kind % 3 }), 2);
}

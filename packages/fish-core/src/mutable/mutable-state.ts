import { raise, requireWhole, unwrap } from '@proj/common/fish';
import { parseState } from '../json/parse.js';
import { MAX_PLAYERS } from '../limits.js';
import { legalPlacements } from '../placement.js';
import { penguinsPerPlayer, type Phase, type State } from '../state.js';
import { ArrayState } from './array-state.js';
import type { MutableState, MutableStateOptions } from './types.js';

const PHASES: readonly Phase[] = ['placing', 'moving'];

/**
 * Returns a copy of a state that makes and unmakes moves in place, for a search. It works on any
 * board and under either rules. Throws a `FishError` for a bad option, for a state that has no
 * players or that `parseState` refuses, and if nothing tells whether a placement or a move is due.
 *
 * @example
 * ```ts
 * import { classicBoard, newGame } from '@proj/fish-core';
 * import { mutableState } from '@proj/fish-core/mutable';
 *
 * const game = mutableState(newGame(classicBoard(1), 2));
 * const moves = new Int32Array(game.maxMoves);
 * while (game.moves(moves) > 0) game.make(moves[0]);
 * console.log(game.isOver()); // => true
 *
 * while (game.ply > 0) game.unmake();
 * console.log(game.moves(moves)); // => 60
 * ```
 */
export function mutableState(state: State, options: MutableStateOptions = {}): MutableState {
  const valid = unwrap(parseState(state));
  const { phase, penguins } = options;
  if (penguins !== undefined) requireWhole('penguins', penguins, 0);
  if (phase !== undefined && !PHASES.includes(phase)) {
    raise('out-of-range', `expected placing or moving, got ${phase}`, ['phase']);
  }
  const placements = placementsLeft(valid, penguins ?? 6 - valid.players.length);
  const mayPlace = placements > 0
    && (phase ?? (penguins === undefined ? phaseOf(valid, state.phase) : 'placing')) === 'placing';
  return new ArrayState(valid, mayPlace ? placements : 0);
}

/** The phase of a state whose mover has fewer penguins than so many players begin a game with. */
function phaseOf({ players }: State, told: Phase | undefined): Phase {
  // Every move scores.
  if (players.some(({ score }) => score > 0)) return 'moving';
  // A caller's own state may have a key of this name, with words of its own.
  if (told && PHASES.includes(told)) return told;
  const counts = players.map(({ places }) => places.length);
  const [own = 0] = counts;
  if (own < penguinsPerPlayer(MAX_PLAYERS) || own < Math.max(...counts)) return 'placing';
  return raise(
    'unknown-phase',
    `${own} penguins each may be all, if a player was eliminated; `
      + "give mutableState { phase: 'placing' } or { phase: 'moving' }",
  );
}

function placementsLeft(state: State, penguins: number): number {
  const { players } = state;
  // The first turn at which each player would already have enough.
  const turns = players.map(({ places }, index) =>
    index + players.length * Math.max(penguins - places.length, 0)
  );
  return Math.min(...turns, legalPlacements(state).length);
}

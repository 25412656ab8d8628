import { raise } from '@proj/common/fish';
import fc from 'fast-check';
import type { Board } from '../board.js';
import { MAX_PLAYERS, MIN_PLAYERS } from '../limits.js';
import { isGameOver } from '../move.js';
import { legalPlacements, placePenguin } from '../placement.js';
import { COLORS, newGame, penguinsPerPlayer, type State } from '../state.js';
import {
  arbitraryBoard,
  type BoardConstraints,
  type Bounds,
  exactly,
  moat,
  withHoles,
  within,
} from './boards.js';
import { preferring, requiring } from './retrying.js';

/** Limits on generated states. */
export interface StateConstraints extends BoardConstraints {
  /** 2 to 4 by default. */
  readonly players?: Bounds;
  /**
   * Penguins for each player, as far as the tiles go: 1 to 4 by default. The `placing` phase takes
   * no notice of this, since there each of N players is on its way to 6 - N.
   */
  readonly penguins?: Bounds;
  /**
   * In `placing`, the first player is due to place a penguin, and there is room for all the rest.
   * In `moving`, somebody can move, though the first player may be stuck. In `over`, nobody can.
   * By default most states are `moving`, and the others are `over`.
   */
  readonly phase?: 'placing' | 'moving' | 'over';
  /** The course rules by default. With `any`, half the states have the classic rules. */
  readonly rules?: 'course' | 'classic' | 'any';
}

/** Two in three small boards leave nobody a move, so this many draws leave a few finished games. */
const DRAWS = 7;

/**
 * Returns an arbitrary of valid states. Small boards make stuck players common, and once the
 * penguins are placed the colours come in any order.
 *
 * Throws a `FishError` for an unknown `phase` or `rules`. The arbitrary throws one if the other
 * constraints leave no room for the `phase`, as one row does for `moving`.
 *
 * @example
 * ```ts
 * import { isGameOver } from '@proj/fish-core';
 * import { arbitraryState } from '@proj/fish-core/arbitraries';
 * import fc from 'fast-check';
 *
 * const states = fc.sample(arbitraryState({ phase: 'moving', rules: 'any' }), 100);
 * console.log(states.some(isGameOver)); // => false
 * ```
 */
export function arbitraryState(constraints: StateConstraints = {}): fc.Arbitrary<State> {
  const { rules = 'course' } = constraints;
  switch (rules) {
    case 'course':
      return statesUnder({}, constraints);
    case 'classic':
      return statesUnder({ rules }, constraints);
    case 'any':
      return fc.oneof(statesUnder({}, constraints), statesUnder({ rules: 'classic' }, constraints));
    default:
      return raise('unknown-rules', 'expected "course", "classic" or "any"', ['rules']);
  }
}

function statesUnder(
  rules: Pick<State, 'rules'>,
  constraints: StateConstraints,
): fc.Arbitrary<State> {
  const { phase } = constraints;
  const empty = arbitraryBoard(constraints).map((board): State => ({
    players: [],
    board,
    ...rules,
  }));
  const isRunning = (state: State): boolean => !isGameOver(state);
  switch (phase) {
    case undefined:
      return preferring(withPenguins(empty, constraints), isRunning, DRAWS);
    case 'placing':
      return whilePlacing(empty, constraints);
    case 'moving':
      return requiring(withPenguins(empty, constraints), isRunning, noRoomFor(phase));
    case 'over':
      return withPenguins(empty, constraints).map((state) => ({
        ...state,
        board: stranding(state),
      }));
    default:
      return raise('out-of-range', 'expected "placing", "moving" or "over"', ['phase']);
  }
}

function noRoomFor(phase: string): string {
  return `found no state in the phase "${phase}" within these constraints`;
}

function withPenguins(
  empty: fc.Arbitrary<State>,
  constraints: StateConstraints,
): fc.Arbitrary<State> {
  const [minPlayers, maxPlayers] = constraints.players ?? [MIN_PLAYERS, MAX_PLAYERS];
  const [minLength, maxLength] = constraints.penguins ?? [1, 4];
  const seat = fc.record({
    score: fc.nat(30),
    picks: fc.array(fc.nat(), { minLength, maxLength }),
  });
  const colors = fc.shuffledSubarray([...COLORS], { minLength: minPlayers, maxLength: maxPlayers });

  return fc.tuple(empty, colors, exactly(MAX_PLAYERS, seat)).map(([state, order, seats]) => {
    // Under the classic rules too, a penguin that has moved may stand on any tile.
    const free = legalPlacements({ players: [], board: state.board });
    const players = order.flatMap((color, index) =>
      seats.slice(index, index + 1).map(({ score, picks }) => ({
        color,
        score,
        places: picks.flatMap((pick) => free.splice(pick % free.length, 1)),
      }))
    );
    return { ...state, players };
  });
}

/** The board without the tiles that a penguin could move to first. */
function stranding(state: State): Board {
  return withHoles(state.board, moat(state, state.players.flatMap(({ places }) => places)));
}

/** New games in which some of the penguins, or none, have been placed in turn. */
function whilePlacing(
  empty: fc.Arbitrary<State>,
  constraints: StateConstraints,
): fc.Arbitrary<State> {
  const penguinsOf = (count: number): number => count * penguinsPerPlayer(count);
  const openings = requiring(
    fc.tuple(empty, within(constraints.players ?? [MIN_PLAYERS, MAX_PLAYERS])),
    ([state, count]) => count >= MIN_PLAYERS && legalPlacements(state).length >= penguinsOf(count),
    noRoomFor('placing'),
  );
  // Three players have the most penguins.
  const picks = fc.array(fc.nat(), { maxLength: penguinsOf(3) - 1, size: 'max' });
  return fc.tuple(openings, picks).map(([[{ board, rules }, count], some]) =>
    some.slice(0, penguinsOf(count) - 1).reduce(placeByPick, newGame(board, count, rules))
  );
}

function placeByPick(state: State, pick: number): State {
  const free = legalPlacements(state);
  return free.splice(pick % free.length, 1).reduce(placePenguin, state);
}

import fc from 'fast-check';
import { type Board, fishAt, HOLE, walk } from '../board.js';
import { MAX_FISH, MAX_PLAYERS, MIN_PLAYERS } from '../limits.js';
import { legalMoves, reachableFrom, whyNotMove } from '../move.js';
import { legalPlacements } from '../placement.js';
import { directionBetween, type Position, samePosition } from '../position.js';
import { penguinsPerPlayer, type State } from '../state.js';
import { within } from './boards.js';
import { arbitraryLayout, type InputConstraints, withDefaults } from './layouts.js';
import { shrinkingBy } from './shrinking.js';
import { simplerLayouts } from './simpler.js';
import { cornerInputs, type XtreeInput } from './xtree-corners.js';

// `@proj/fish-harness` defines the inputs, and checks that these are valid.

/** A depth and a state. */
type XstrategyInput = Readonly<[depth: number, state: State]>;
/** A board and one of its tiles. */
type XboardInput = Readonly<{ position: Position; board: Board }>;
/** The size of a board, and the players of a game on it. */
type XrefInput = Readonly<
  {
    row: number;
    column: number;
    fish: number;
    players: readonly (readonly [name: string, depth: number])[];
  }
>;

/** Pairs each state with one of its choices, and leaves out states that have none. */
function withChoice<T>(
  states: fc.Arbitrary<State>,
  choicesOf: (state: State) => T[],
): fc.Arbitrary<[State, T]> {
  return states
    .filter((state) => choicesOf(state).length > 0)
    .chain((state) => fc.tuple(fc.constant(state), fc.constantFrom(...choicesOf(state))));
}

function simplerStates(state: State, anyPenguins: boolean): State[] {
  return simplerLayouts({ state, marks: [] }, anyPenguins).map((layout) => layout.state);
}

/** A long move keeps the board from being cropped. */
function shorterMoves({ state, from, to }: XtreeInput): XtreeInput[] {
  const direction = directionBetween(from, to);
  const crossed = direction ? walk(from, direction, (at) => !samePosition(at, to)) : [];
  const startingAt = (start: Position): State => ({
    ...state,
    players: state.players.map((player) => ({
      ...player,
      places: player.places.map((place) => samePosition(place, from) ? start : place),
    })),
  });
  return [
    ...crossed.toReversed().map((at) => ({ state: startingAt(at), from: at, to })),
    ...crossed.map((at) => ({ state, from, to: at })),
  ];
}

/**
 * Returns an arbitrary of valid `xtree` inputs that favours ties and long replies. Throws a
 * `FishError` if a constraint is out of range.
 *
 * @example
 * ```ts
 * import { whyNotMove } from '@proj/fish-core';
 * import { arbitraryXtreeInput } from '@proj/fish-core/arbitraries';
 * import fc from 'fast-check';
 *
 * const inputs = fc.sample(arbitraryXtreeInput({ maxTiles: 16 }), 10);
 * console.log(inputs.some(({ state, from, to }) => whyNotMove(state, [from, to]))); // => false
 * ```
 */
export function arbitraryXtreeInput(constraints: InputConstraints = {}): fc.Arbitrary<XtreeInput> {
  const limits = withDefaults(constraints);
  const states = arbitraryLayout(limits).filter((state) => legalMoves(state).length > 0);
  const plain = withChoice(states, legalMoves).map(([state, [from, to]]) => ({ state, from, to }));
  return shrinkingBy<XtreeInput>(
    fc.oneof({ arbitrary: plain, weight: 1 }, { arbitrary: cornerInputs(states), weight: 2 }),
    (input) =>
      [
        ...simplerLayouts({ state: input.state, marks: [input.from, input.to] }, limits.anyPenguins)
          .flatMap(({ state, marks: [from, to] }) => (from && to ? [{ state, from, to }] : [])),
        ...shorterMoves(input),
      ].filter((simpler) => !whyNotMove(simpler.state, [simpler.from, simpler.to])),
  );
}

/**
 * Returns an arbitrary of valid `xstrategy` inputs that favours ties and traps. Throws a
 * `FishError` if a constraint is out of range.
 */
export function arbitraryXstrategyInput(
  constraints: InputConstraints = {},
): fc.Arbitrary<XstrategyInput> {
  const limits = withDefaults(constraints);
  const [states, deepest] = [arbitraryLayout(limits), fc.constant(limits.maxDepth)];
  return shrinkingBy<XstrategyInput>(
    fc.oneof(
      fc.tuple(within([1, limits.maxDepth]), states),
      fc.tuple(deepest, states.filter((state) => legalMoves(state).length > 1)),
      // With few moves, the opponents can leave the mover stuck.
      fc.tuple(deepest, states.filter((state) => [2, 3].includes(legalMoves(state).length))),
    ),
    (
      [depth, state],
    ) => [
      ...depth > 1 ? [[depth - 1, state] as const] : [],
      ...simplerStates(state, limits.anyPenguins).map((simpler) => [depth, simpler] as const),
    ],
  );
}

/**
 * Returns an arbitrary of valid `xstate` inputs. Throws a `FishError` if a constraint is out of
 * range.
 */
export function arbitraryXstateInput(constraints: InputConstraints = {}): fc.Arbitrary<State> {
  const limits = withDefaults(constraints);
  const states = arbitraryLayout(limits);
  const canStep = states.filter((state) => {
    const first = state.players[0]?.places[0];
    return first !== undefined && reachableFrom(state, first).length > 0;
  });
  return shrinkingBy(
    fc.oneof(states, canStep),
    (state) => simplerStates(state, limits.anyPenguins),
  );
}

/**
 * Returns an arbitrary of valid `xboard` inputs. Throws a `FishError` if a constraint is out of
 * range.
 */
export function arbitraryXboardInput(
  constraints: InputConstraints = {},
): fc.Arbitrary<XboardInput> {
  const boards = arbitraryLayout(withDefaults(constraints)).map(({ board }) => ({
    players: [],
    board,
  }));
  return shrinkingBy<XboardInput>(
    withChoice(boards, legalPlacements).map(([{ board }, position]) => ({ position, board })),
    (input) =>
      simplerLayouts({ state: { players: [], board: input.board }, marks: [input.position] }, true)
        .flatMap((
          { state: { board }, marks: [position] },
        ) => (position ? [{ position, board }] : []))
        .filter(({ board, position }) => fishAt(board, position) !== HOLE),
  );
}

// Their order by code point is neither this one, nor a dictionary's.
const NAMES = ['ann', 'Bo', 'cy', 'Dee', 'anna', 'Zed'];

/**
 * Returns an arbitrary of valid `xref` inputs. As in the course, a side has 2 to 5 tiles, unless
 * `maxTiles` allows a larger square. Throws a `FishError` if a constraint is out of range.
 */
export function arbitraryXrefInput(constraints: InputConstraints = {}): fc.Arbitrary<XrefInput> {
  const { maxTiles, maxDepth } = withDefaults(constraints);
  const side = within([2, Math.max(5, Math.floor(Math.sqrt(maxTiles)))]);
  const player = fc.tuple(fc.constantFrom(...NAMES), within([1, maxDepth]));
  const players = fc.uniqueArray(player, {
    minLength: MIN_PLAYERS,
    maxLength: MAX_PLAYERS,
    selector: ([name]) => name,
  });
  const isValid = ({ row, column, fish, players }: XrefInput): boolean =>
    row >= 2 && column >= 2 && row * column <= maxTiles && fish >= 1
    && players.length >= MIN_PLAYERS && players.every(([, depth]) => depth >= 1)
    && row * column >= players.length * penguinsPerPlayer(players.length);
  return shrinkingBy<XrefInput>(
    fc.record(
      { row: side, column: side, fish: within([1, MAX_FISH]), players },
      { noNullPrototype: true },
    ).filter(isValid),
    (input) =>
      [
        ...input.players.map((_, seat) => ({
          ...input,
          players: input.players.toSpliced(seat, 1),
        })),
        ...(['row', 'column', 'fish'] as const).map((key) => ({ ...input, [key]: input[key] - 1 })),
        ...input.players.map(([name, depth], seat) => ({
          ...input,
          players: input.players.with(seat, [name, depth - 1]),
        })),
      ].filter(isValid),
  );
}

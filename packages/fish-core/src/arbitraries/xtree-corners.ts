import fc from 'fast-check';
import { applyMove, legalMoves, type Move } from '../move.js';
import { DIRECTIONS, neighbour, type Position, samePosition } from '../position.js';
import type { State } from '../state.js';
import { exactly } from './boards.js';

/** A state, and a legal move of its first player. */
export type XtreeInput = Readonly<{ state: State; from: Position; to: Position }>;

/** The replies to each neighbour of `to`, in direction order. */
type Replies = readonly (readonly Move[])[];

/** Says how well the replies to a move show one corner of the rules. */
type Corner = (replies: Replies) => number;

const firstOf = (replies: Replies): readonly Move[] =>
  replies.find((moves) => moves.length > 0) ?? [];

const CORNERS: readonly Corner[] = [
  // The first open direction is a given one, and the next is open too.
  ...[0, 1, 2, 3, 4].map((direction): Corner => (replies) => {
    const open = replies.flatMap((moves, index) => (moves.length > 0 ? [index] : []));
    return Math.min(open.length, 2)
      + Number(open[0] === direction) * (1 + Number(open[1] === direction + 1));
  }),
  // Several penguins tie, from rows that are far apart.
  (replies) => (firstOf(replies).at(-1)?.[0][0] ?? 0) - (firstOf(replies)[0]?.[0][0] ?? 0),
  // Several tie, and the lowest column is not in the lowest row.
  (replies) =>
    firstOf(replies).filter(([from], _, [first]) => first && from[1] < first[0][1]).length,
  // The reply is a long slide.
  (replies) =>
    firstOf(replies).slice(0, 1).reduce(
      (_, [from, to]) => Math.abs(from[0] - to[0]) / (from[1] === to[1] ? 2 : 1),
      0,
    ),
];

const STATES_TO_CHOOSE_FROM = 5;

/** After most moves the next player has no reply, so these pick the best of many for a corner. */
export function cornerInputs(states: fc.Arbitrary<State>): fc.Arbitrary<XtreeInput> {
  return fc.tuple(fc.constantFrom(...CORNERS), exactly(STATES_TO_CHOOSE_FROM, states)).map((
    [corner, some],
  ) =>
    some
      .flatMap((state) => legalMoves(state).map(([from, to]) => ({ state, from, to })))
      .map((input) => ({ input, merit: corner(repliesTo(input)) }))
      .reduce((best, other) => (other.merit > best.merit ? other : best))
      .input
  );
}

function repliesTo({ state, from, to }: XtreeInput): Replies {
  const moves = legalMoves(applyMove(state, [from, to]));
  return DIRECTIONS.map((direction) =>
    moves.filter(([, end]) => samePosition(end, neighbour(to, direction)))
  );
}

import { attempt, raise, readShape, unwrap } from '@proj/common/fish';
import { pair, type Schema, wholeNumber } from '@proj/common/schema';
import {
  type Action,
  formatPosition,
  MAX_DEPTH,
  type Move,
  parseState,
  type Result,
  type State,
} from '@proj/fish-core';
import { maximin } from '@proj/fish-strategy';
import * as v from 'valibot';
import type { AnswerOptions, Explained } from './explained.js';

/** The input of `xstrategy`: how many turns to look ahead, and a state. */
export type XstrategyInput = readonly [depth: number, state: State];

export function searchDepth(): Schema<number> {
  return v.pipe(
    wholeNumber('a depth, a whole number of 1 or more', 1),
    v.check(
      (depth) => depth <= MAX_DEPTH,
      ({ input }) => `a depth of ${input} is past the limit of ${MAX_DEPTH}`,
    ),
  );
}

/** Returns a JSON value as an `xstrategy` input, or its problem. It never throws. */
export function parseXstrategyInput(value: unknown): Result<XstrategyInput> {
  return attempt(() => {
    const [depth, state] = readShape(pair('[depth, State]', searchDepth(), v.unknown()), value);
    return [depth, unwrap(parseState(state), [1])];
  });
}

export function xstrategyReason(input: XstrategyInput, options: AnswerOptions): Explained<Action> {
  const [depth, state] = input;
  const best = bestMove(input, options);
  const mover = state.players[0];
  if (!best || !mover) return { answer: false, reason: 'The first player has no move.' };
  const route = best.move.map(formatPosition).join(' to ');
  const turns = depth === 1 ? 'this turn' : `${depth} turns`;
  const reason =
    `By ${route}, ${mover.color} is sure of ${best.gain} more fish in ${turns}, whatever the `
    + 'others do. No move is sure of more, and a tie goes to the lowest rows and columns.';
  return { answer: best.move, reason, move: best.move };
}

/** The maximin move, of which a stuck player has none. */
export function bestMove(
  [depth, state]: XstrategyInput,
  { shouldStop }: AnswerOptions,
): { readonly move: Move; readonly gain: number } | undefined {
  const best = maximin(state, { depth, shouldStop });
  if (best.kind === 'stopped') raise('stopped', `no answer at depth ${depth}`);
  return best.kind === 'move' ? best : undefined;
}

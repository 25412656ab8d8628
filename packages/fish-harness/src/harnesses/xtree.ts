import { attempt, raiseIfAny, readShape, unwrap } from '@proj/common/fish';
import { anyObject } from '@proj/common/schema';
import {
  type Action,
  formatPosition,
  parsePosition,
  parseState,
  type Problem,
  type Result,
  whyNotMove,
} from '@proj/fish-core';
import { drawText } from '@proj/fish-core/pictures';
import { explainXtree, type XtreeInput } from '@proj/fish-strategy';
import type { Explained } from './explained.js';

/**
 * Returns a JSON value as an `xtree` input, or its problem, such as an illegal move. It never
 * throws.
 */
export function parseXtreeInput(value: unknown): Result<XtreeInput> {
  return attempt(() => {
    const what = '{"state": State, "from": Position, "to": Position}';
    const fields = readShape(anyObject(what), value);
    const state = unwrap(parseState(fields.state), ['state']);
    const from = unwrap(parsePosition(fields.from), ['from']);
    const to = unwrap(parsePosition(fields.to), ['to']);
    const illegal = whyNotMove(state, [from, to]);
    if (illegal) raiseIfAny(illegal, partToBlame(illegal));
    return { state, from, to };
  });
}

function partToBlame({ code }: Problem): string[] {
  if (code === 'no-such-player') return ['state', 'players'];
  return code === 'not-your-penguin' ? ['from'] : ['to'];
}

export function xtreeReason(input: XtreeInput): Explained<Action> {
  const { answer, state, neighbours, conclusion } = explainXtree(input);
  const free = neighbours.filter(({ outcome }) => outcome !== 'not-free');
  const tiles = free.map(({ position }) => position);
  return { answer, reason: conclusion, state, ...(answer && { move: answer }), tiles, neighbours };
}

/**
 * Returns the text of `xtree --explain`: a picture of the position after the given move, and the
 * verdict on each neighbour. Throws a `FishError` if the move is illegal.
 */
export function formatXtreeExplanation(input: XtreeInput): string {
  const { state, answer, neighbours, conclusion } = explainXtree(input);
  return [
    `After ${formatPosition(input.from)} to ${formatPosition(input.to)}:`,
    drawText({ state, focus: input.to, move: answer || undefined }),
    '',
    ...neighbours.map(({ direction, outcome, reason }) =>
      `${outcome === 'chosen' ? '>' : ' '} ${direction.padEnd(9)}  ${reason}`
    ),
    '',
    conclusion,
  ].join('\n');
}

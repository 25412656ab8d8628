import { formatPosition } from '@proj/fish-core';
import type { XtreeInput } from '@proj/fish-core/harness';
import { drawText } from '@proj/fish-core/pictures';
import { explainXtree } from '@proj/fish-strategy';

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

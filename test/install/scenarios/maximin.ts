import { applyMove, parseState, type State } from '@proj/fish-core';
import { maximin } from '@proj/fish-strategy';
import assert from 'node:assert/strict';

export default function findTheBestMove(): void {
  const parsed = parseState({
    players: [{ color: 'red', score: 0, places: [[0, 0]] }],
    board: [[3], [1]],
  });
  assert(parsed.ok);
  const best = maximin(parsed.value, { depth: 5 });
  assert(best.kind === 'move');
  const next: State = applyMove(parsed.value, best.move);
  assert.equal(next.players[0]?.score, 3);

  // @ts-expect-error The types are real ones, and not `any`.
  assert.throws(() => maximin(next, { depth: 'deep' }));
}

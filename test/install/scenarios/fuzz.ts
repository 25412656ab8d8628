import { formatFuzzFailure, fuzz } from '@proj/fish-harness/fuzz';
import { xtreeAnswer } from '@proj/fish-strategy';
import assert from 'node:assert/strict';

export default async function fuzzAFunction(): Promise<void> {
  assert.equal((await fuzz('xtree', xtreeAnswer, { cases: 50 })).passed, 50);

  const { failure } = await fuzz('xtree', ({ from, to }) => [to, from]);
  assert(failure?.kind === 'wrong-answer');
  assert.deepEqual(failure.expected, xtreeAnswer(failure.input));
  assert(formatFuzzFailure(failure).includes(JSON.stringify(failure.expected)));
}

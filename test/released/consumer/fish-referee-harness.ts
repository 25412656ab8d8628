import { playXref, type XrefOutcome } from '@proj/fish-referee/harness';
import type { GameResult } from '@proj/fish-referee';
import type { XrefInput } from '@proj/fish-core/harness';
import type { Strategy } from '@proj/fish-core';
import { standardStrategy } from '@proj/fish-strategy';
import { reads } from './contract.js';
import { has } from './results.js';

// The released types.
reads<XrefOutcome, { answer: readonly string[]; result: GameResult }>();

// The released signatures.
playXref satisfies (
  input: XrefInput,
  strategyAt: (depth: number) => Strategy,
) => Promise<XrefOutcome>;

// The released behaviour.
const input: XrefInput = { row: 4, column: 3, fish: 2, players: [['ann', 1], ['bo', 2]] };
has(await playXref(input, (depth) => standardStrategy({ depth })), {
  answer: ['ann', 'bo'],
  result: { status: 'finished', winners: ['red', 'white'] },
});

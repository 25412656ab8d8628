import {
  parseXboardInput,
  parseXrefInput,
  parseXstrategyInput,
  parseXtreeInput,
  xboardAnswer,
  type XboardInput,
  type XrefInput,
  xstateAnswer,
  type XstrategyInput,
  type XtreeInput,
} from '@proj/fish-core/harness';
import type { Board, Position, Result, State } from '@proj/fish-core';
import assert from 'node:assert/strict';
import { readsAndPasses } from './contract.js';
import { board, state } from './positions.js';
import { has, valueOf } from './results.js';

// The released types.
readsAndPasses<XboardInput, { board: Board; position: Position }>();
readsAndPasses<
  XrefInput,
  {
    column: number;
    fish: number;
    players: readonly (readonly [name: string, depth: number])[];
    row: number;
  }
>();
readsAndPasses<XstrategyInput, readonly [depth: number, state: State]>();
readsAndPasses<XtreeInput, { from: Position; state: State; to: Position }>();

// The released signatures.
parseXboardInput satisfies (value: unknown) => Result<XboardInput>;
parseXrefInput satisfies (value: unknown) => Result<XrefInput>;
parseXstrategyInput satisfies (value: unknown) => Result<XstrategyInput>;
parseXtreeInput satisfies (value: unknown) => Result<XtreeInput>;
xboardAnswer satisfies (input: XboardInput) => number;
xstateAnswer satisfies (state: State) => State | false;

// The released behaviour.
assert.equal(xboardAnswer(valueOf(parseXboardInput({ board, position: [0, 0] }))), 3);
has(xstateAnswer(state), { players: [{ color: 'white' }, { score: 1, places: [[1, 0]] }] });
has(valueOf(parseXstrategyInput([2, state])), [2, state]);

const xtree: XtreeInput = { state, from: [0, 0], to: [2, 0] };
has(valueOf(parseXtreeInput(xtree)), xtree);

const xref: XrefInput = { row: 4, column: 3, fish: 2, players: [['ann', 1], ['bo', 2]] };
has(valueOf(parseXrefInput(xref)), xref);

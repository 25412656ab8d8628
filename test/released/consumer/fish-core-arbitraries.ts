import {
  arbitraryBoard,
  arbitraryState,
  arbitraryXboardInput,
  arbitraryXrefInput,
  arbitraryXstateInput,
  arbitraryXstrategyInput,
  arbitraryXtreeInput,
  type BoardConstraints,
  type Bounds,
  type InputConstraints,
  type StateConstraints,
} from '@proj/fish-core/arbitraries';
import {
  parseXboardInput,
  parseXrefInput,
  parseXstrategyInput,
  parseXtreeInput,
  type XboardInput,
  type XrefInput,
  type XstrategyInput,
  type XtreeInput,
} from '@proj/fish-core/harness';
import { type Board, parseState, type State } from '@proj/fish-core';
import fc from 'fast-check';
import assert from 'node:assert/strict';
import { passes } from './contract.js';
import { has, valueOf } from './results.js';

// The released types.
passes<BoardConstraints, { columns?: Bounds; rows?: Bounds }>();
passes<Bounds, readonly [min: number, max: number]>();
passes<InputConstraints, { anyPenguins?: boolean; maxDepth?: number; maxTiles?: number }>();
passes<
  StateConstraints,
  { columns?: Bounds; rows?: Bounds; penguins?: Bounds; players?: Bounds }
>();

// The released signatures.
arbitraryBoard satisfies (constraints?: BoardConstraints) => fc.Arbitrary<Board>;
arbitraryState satisfies (constraints?: StateConstraints) => fc.Arbitrary<State>;
arbitraryXboardInput satisfies (constraints?: InputConstraints) => fc.Arbitrary<XboardInput>;
arbitraryXrefInput satisfies (constraints?: InputConstraints) => fc.Arbitrary<XrefInput>;
arbitraryXstateInput satisfies (constraints?: InputConstraints) => fc.Arbitrary<State>;
arbitraryXstrategyInput satisfies (constraints?: InputConstraints) => fc.Arbitrary<XstrategyInput>;
arbitraryXtreeInput satisfies (constraints?: InputConstraints) => fc.Arbitrary<XtreeInput>;

// The released behaviour.
const one = <T>(arbitrary: fc.Arbitrary<T>): T => fc.sample(arbitrary, { seed: 1, numRuns: 1 })[0];

assert.equal(one(arbitraryBoard({ rows: [3, 3], columns: [2, 2] })).length, 3);
has(
  one(arbitraryState({ rows: [4, 4], columns: [4, 4], players: [2, 2], penguins: [1, 1] })).players
    .map(({ places }) => places.length),
  [1, 1],
);

const limits: InputConstraints = { maxTiles: 16, maxDepth: 1, anyPenguins: true };
assert(parseState(one(arbitraryXstateInput(limits))).ok);
assert(parseXboardInput(one(arbitraryXboardInput(limits))).ok);
assert(parseXrefInput(one(arbitraryXrefInput(limits))).ok);
assert(parseXtreeInput(one(arbitraryXtreeInput(limits))).ok);
assert.equal(valueOf(parseXstrategyInput(one(arbitraryXstrategyInput(limits))))[0], 1);

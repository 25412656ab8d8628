import { type Harness, HARNESSES, identifyHarness } from '@proj/fish-core/harness';
import assert from 'node:assert/strict';
import { reads } from './contract.js';
import { state } from './positions.js';

// The released types.
reads<Harness, (typeof HARNESSES)[number]>();

// The released signatures.
HARNESSES satisfies readonly ['xtree', 'xstrategy', 'xboard', 'xstate', 'xref'];
identifyHarness satisfies (value: unknown) => Harness | undefined;

// The released behaviour.
assert.equal(HARNESSES.join(), 'xtree,xstrategy,xboard,xstate,xref');
assert.equal(identifyHarness([1, state]), 'xstrategy');

import {
  explainXtree,
  greedyStrategy,
  maximin,
  type MaximinOptions,
  type MaximinResult,
  type NeighbourVerdict,
  randomStrategy,
  standardStrategy,
  xtreeAnswer,
  type XtreeExplanation,
  zigZagPlacement,
} from '@proj/fish-strategy';
import type { XtreeInput } from '@proj/fish-core/harness';
import {
  type Action,
  type Direction,
  type Move,
  type Position,
  type State,
  type Strategy,
  whyNotMove,
} from '@proj/fish-core';
import assert from 'node:assert/strict';
import { passes, reads } from './contract.js';
import { board, state } from './positions.js';
import { has } from './results.js';

// The released types.
passes<MaximinOptions, { depth: number; shouldStop?: () => boolean }>();
reads<
  MaximinResult,
  { kind: 'move'; move: Move; gain: number } | { kind: 'stuck' } | { kind: 'stopped' }
>();
reads<
  NeighbourVerdict,
  {
    direction: Direction;
    outcome: 'not-free' | 'unreachable' | 'chosen' | 'later';
    position: Position;
    reason: string;
  }
>();
reads<
  XtreeExplanation,
  { answer: Action; conclusion: string; neighbours: readonly NeighbourVerdict[]; state: State }
>();

// The released signatures.
explainXtree satisfies (input: XtreeInput) => XtreeExplanation;
greedyStrategy satisfies () => Strategy;
maximin satisfies (state: State, input: MaximinOptions) => MaximinResult;
randomStrategy satisfies (input: { seed: number }) => Strategy;
standardStrategy satisfies (input: { depth: number }) => Strategy;
xtreeAnswer satisfies (input: XtreeInput) => Action;
zigZagPlacement satisfies (state: State) => Position;

// The released behaviour.
has(maximin(state, { depth: 2, shouldStop: () => false }), {
  kind: 'move',
  move: [[0, 0], [1, 0]],
  gain: 4,
});
has(maximin({ board, players: [] }, { depth: 1 }), { kind: 'stuck' });
has(zigZagPlacement(state), [1, 0]);
has(standardStrategy({ depth: 2 }).move(state), [[0, 0], [1, 0]]);
has(greedyStrategy().place(state), [2, 0]);
assert.equal(whyNotMove(state, randomStrategy({ seed: 1 }).move(state)), undefined);

const input: XtreeInput = { state, from: [0, 0], to: [2, 0] };
has(xtreeAnswer(input), [[0, 1], [1, 0]]);
const { answer, neighbours } = explainXtree(input);
has(answer, [[0, 1], [1, 0]]);
has(neighbours.slice(0, 2), [
  { direction: 'North', position: [0, 0], outcome: 'not-free' },
  { direction: 'NorthEast', position: [1, 0], outcome: 'chosen' },
]);

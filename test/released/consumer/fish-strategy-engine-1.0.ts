import {
  type Budget,
  type ChoiceReview,
  engineStrategy,
  type PenguinCount,
  type RankedChoice,
  type ReviewedGame,
  reviewGame,
  reviewMove,
  reviewPlacement,
  type StrengthOptions,
  type TurnReview,
} from '@proj/fish-strategy/engine';
import {
  type Board,
  type Color,
  type Move,
  type Position,
  type Rules,
  type State,
  type Strategy,
} from '@proj/fish-core';
import assert from 'node:assert/strict';
import { passes, reads } from './contract.js';
import { board, south, state } from './positions.js';
import { has } from './results.js';

// The released types.
reads<
  ChoiceReview<string>,
  { best: RankedChoice<string>; exact: boolean; loss: number; played: RankedChoice<string> }
>();
passes<PenguinCount, { penguins?: number }>();
passes<
  ReviewedGame,
  {
    board: Board;
    events:
      readonly ({ kind: 'place'; color: Color; position: Position } | {
        kind: 'move';
        color: Color;
        move: Move;
      } | { kind: 'skip' | 'eliminate'; color: Color })[];
    opening?: Pick<State, 'players'>;
    players: readonly string[];
    rules?: Rules;
  }
>();
reads<
  TurnReview,
  {
    best: Move | Position;
    color: Color;
    exact: boolean;
    loss: number;
    played: Move | Position;
    score: number;
    state: State;
    turn: number;
  }
>();

// The released signatures.
engineStrategy satisfies (options: (Budget | StrengthOptions) & PenguinCount) => Strategy;
reviewGame satisfies (game: ReviewedGame, budget: Budget) => Generator<TurnReview, void>;
reviewMove satisfies (state: State, move: Move, budget: Budget) => ChoiceReview<Move>;
reviewPlacement satisfies (
  state: State,
  position: Position,
  input: Budget & { readonly penguins?: number },
) => ChoiceReview<Position>;

// The released behaviour.
const budget = { nodes: 10_000 };
has(reviewMove(state, south, budget), { exact: true, played: { choice: south } });
has(reviewPlacement(state, [1, 1], { ...budget, penguins: 2 }).played.choice, [1, 1]);
const events = [{ kind: 'place', color: 'red', position: [0, 0] }] as const;
has(
  [...reviewGame({ players: ['ann', 'bo'], board: [...board, ...board], events }, budget)],
  [{ turn: 1, color: 'red', played: [0, 0] }],
);
assert.equal(engineStrategy({ ...budget, penguins: 2 }).place(state).length, 2);

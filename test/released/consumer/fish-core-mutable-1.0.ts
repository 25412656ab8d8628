import {
  type MutableState,
  mutableState,
  type MutableStateOptions,
  PASS,
} from '@proj/fish-core/mutable';
import { type Action, type Position, type Standing, type State } from '@proj/fish-core';
import assert from 'node:assert/strict';
import { passes, reads } from './contract.js';
import { south, state } from './positions.js';
import { has } from './results.js';

// The released types.
reads<
  MutableState,
  {
    encode(choice: Position | Action): number;
    finalScore(player: number): number;
    hash(): number;
    isOver(): boolean;
    isPlacing(): boolean;
    make(move: number): void;
    maxMoves: number;
    moves(into: Int32Array): number;
    ply: number;
    ranking(): Standing[];
    score(player: number): number;
    toAction(move: number): Action;
    toPosition(move: number): Position;
    toState(): State;
    turn: number;
    unmake(): void;
  }
>();
passes<MutableStateOptions, { penguins?: number }>();

// The released signatures.
mutableState satisfies (state: State, options?: MutableStateOptions) => MutableState;
PASS satisfies number;

// The released behaviour.
const game = mutableState(state, { penguins: 0 });
const moves = new Int32Array(game.maxMoves);
const hash = game.hash();
assert(moves.subarray(0, game.moves(moves)).includes(game.encode(south)));
has(game.toAction(game.encode(south)), south);
game.make(game.encode(south));
has([game.ply, game.turn, game.score(0), game.finalScore(0), game.isOver()], [1, 1, 1, 1, false]);
has(game.ranking()[0], { color: 'red', rank: 1 });
game.unmake();
has([game.toState(), game.hash(), game.toAction(PASS)], [state, hash, false]);
const placing = mutableState(state, { penguins: 2 });
has([placing.isPlacing(), placing.toPosition(placing.encode([1, 1]))], [true, [1, 1]]);

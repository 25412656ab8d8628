import {
  type Action,
  applyMove,
  type Board,
  type BoardSize,
  boardSize,
  classicBoard,
  type Color,
  COLORS,
  compareMoves,
  type Direction,
  DIRECTIONS,
  fishAt,
  FishError,
  formatPosition,
  type GameTree,
  gameTree,
  isGameOver,
  legalMoves,
  legalPlacements,
  MAX_DEPTH,
  MAX_TILES,
  type Move,
  neighbour,
  newGame,
  parseAction,
  parseBoard,
  parsePosition,
  parseState,
  type Path,
  penguinsPerPlayer,
  placePenguin,
  type Player,
  type Position,
  type Problem,
  type ProblemCode,
  randomBoard,
  type RandomBoardOptions,
  ranking,
  reachableFrom,
  removePlayer,
  type Result,
  type Rules,
  samePosition,
  type Standing,
  type State,
  straightLine,
  type Strategy,
  uniformBoard,
  whyNotMove,
  whyNotPlace,
} from '@proj/fish-core';
import assert from 'node:assert/strict';
import { names, passes, reads, readsAndPasses } from './contract.js';
import { board, south, state } from './positions.js';
import { codeOf, has, valueOf } from './results.js';

// The released types.
readsAndPasses<Action, Move | false>();
readsAndPasses<Board, readonly (readonly number[])[]>();
readsAndPasses<BoardSize, { columns: number; rows: number }>();
readsAndPasses<Color, 'red' | 'white' | 'brown' | 'black'>();
readsAndPasses<
  Direction,
  'North' | 'NorthEast' | 'SouthEast' | 'South' | 'SouthWest' | 'NorthWest'
>();
reads<
  GameTree,
  {
    follow: (action: Action) => Result<GameTree>;
    mapSuccessors: <T>(visit: (successor: GameTree, action: Action) => T) => T[];
    state: State;
  }
>();
readsAndPasses<Move, readonly [from: Position, to: Position]>();
readsAndPasses<Path, readonly (string | number)[]>();
readsAndPasses<Player, { color: Color; places: readonly Position[]; score: number }>();
readsAndPasses<Position, readonly [row: number, column: number]>();
readsAndPasses<Problem, { code: ProblemCode; message: string; path: Path }>();
names<
  ProblemCode,
  | 'wrong-shape'
  | 'out-of-range'
  | 'past-limit'
  | 'unknown-color'
  | 'repeated-color'
  | 'unknown-rules'
  | 'board-too-small'
  | 'off-board'
  | 'hole'
  | 'occupied'
  | 'not-one-fish'
  | 'no-such-player'
  | 'not-your-penguin'
  | 'not-a-straight-line'
  | 'blocked'
  | 'must-move'
  | 'out-of-turn'
  | 'game-over'
  | 'newer-format'
>();
passes<
  RandomBoardOptions,
  {
    columns: number;
    rows: number;
    holes?: number | readonly Position[];
    maxFish?: number;
    minOneFishTiles?: number;
    seed: number;
  }
>();
reads<Result<number>, { ok: true; value: number } | { ok: false; error: Problem }>();
readsAndPasses<Rules, 'classic'>();
readsAndPasses<Standing, { color: Color; rank: number; score: number }>();
readsAndPasses<State, { board: Board; players: readonly Player[]; rules?: Rules }>();
readsAndPasses<Strategy, { move: (state: State) => Action; place: (state: State) => Position }>();

// The released signatures.
applyMove satisfies (state: State, action: Action) => State;
boardSize satisfies (board: readonly (readonly unknown[])[]) => BoardSize;
classicBoard satisfies (seed: number) => Board;
COLORS satisfies readonly ['red', 'white', 'brown', 'black'];
compareMoves satisfies (a: Move, b: Move) => number;
DIRECTIONS satisfies readonly [
  'North',
  'NorthEast',
  'SouthEast',
  'South',
  'SouthWest',
  'NorthWest',
];
fishAt satisfies (board: Board, input: Position) => number;
FishError satisfies new(input: Problem) => Error & Problem & { name: 'FishError' };
formatPosition satisfies (input: Position) => string;
gameTree satisfies (state: State) => GameTree;
isGameOver satisfies (state: State) => boolean;
legalMoves satisfies (state: State) => Move[];
legalPlacements satisfies (state: State) => Position[];
MAX_DEPTH satisfies 64;
MAX_TILES satisfies 10000;
neighbour satisfies (input: Position, direction: Direction) => Position;
newGame satisfies (board: Board, playerCount: number, rules?: Rules) => State;
parseAction satisfies (value: unknown) => Result<Action>;
parseBoard satisfies (value: unknown) => Result<Board>;
parsePosition satisfies (value: unknown) => Result<Position>;
parseState satisfies (value: unknown) => Result<State>;
penguinsPerPlayer satisfies (playerCount: number) => number;
placePenguin satisfies (state: State, position: Position) => State;
randomBoard satisfies (options: RandomBoardOptions) => Board;
ranking satisfies (input: State) => Standing[];
reachableFrom satisfies (state: State, from: Position) => Position[];
removePlayer satisfies (state: State, color: Color) => State;
samePosition satisfies (a: Position, b: Position) => boolean;
straightLine satisfies (board: Board, from: Position, direction: Direction) => Position[];
uniformBoard satisfies (options: BoardSize & { fish: number }) => Board;
whyNotMove satisfies (state: State, action: Action) => Problem | undefined;
whyNotPlace satisfies (state: State, position: Position) => Problem | undefined;

// The released behaviour.
has(boardSize(board), { rows: 3, columns: 2 });
has(boardSize(classicBoard(1)), { rows: 15, columns: 4 });
has(uniformBoard({ rows: 1, columns: 2, fish: 3 }), [[3, 3]]);
has(
  randomBoard({ rows: 1, columns: 2, seed: 1, holes: [[0, 0]], maxFish: 1, minOneFishTiles: 1 }),
  [[0, 1]],
);
assert.equal(fishAt(board, [1, 1]), 4);
has(neighbour([0, 0], 'SouthEast'), [1, 0]);
has(straightLine(board, [0, 0], 'SouthEast'), [[1, 0], [2, 1]]);
assert(samePosition([1, 2], [1, 2]));
assert.equal(formatPosition([1, 2]), '[1,2]');
assert(compareMoves([[0, 0], [1, 0]], south) < 0);

const placed = placePenguin(newGame([[1, 1, 1, 1], [1, 1, 1, 1], [2, 2, 2, 2]], 2, 'classic'), [
  0,
  0,
]);
has(placed, {
  rules: 'classic',
  players: [{ color: 'white' }, { color: 'red', places: [[0, 0]] }],
});
assert.equal(legalPlacements(placed).length, 7);
assert.equal(whyNotPlace(placed, [2, 0])?.code, 'not-one-fish');
assert.equal(whyNotPlace(state, [0, 0])?.code, 'occupied');
assert.equal(penguinsPerPlayer(2), 4);

assert.equal(legalMoves(state).length, 3);
assert.equal(reachableFrom(state, [0, 0]).length, 3);
assert.equal(whyNotMove(state, south), undefined);
assert.equal(whyNotMove(state, false)?.code, 'must-move');
assert.equal(whyNotMove(state, [[0, 1], [2, 1]])?.code, 'not-your-penguin');
assert.equal(whyNotMove(state, [[0, 0], [1, 1]])?.code, 'not-a-straight-line');
const next = applyMove(state, south);
has(ranking(next), [{ rank: 1, color: 'red', score: 1 }, { rank: 2, color: 'white', score: 0 }]);
has(removePlayer(next, 'red').players, [{ color: 'white' }]);
assert.equal(isGameOver(next), false);
has(valueOf(gameTree(state).follow(south)).state, next);
has(gameTree(state).mapSuccessors((_tree, action) => action), legalMoves(state));

has(valueOf(parseState(state)), state);
has(valueOf(parseBoard(board)), board);
has(valueOf(parseAction(south)), south);
has(valueOf(parsePosition([1, 2])), [1, 2]);
assert.equal(codeOf(parseState(7)), 'wrong-shape');
assert.equal(codeOf(parseState({ ...state, rules: 'other' })), 'unknown-rules');
has(parseBoard([[6]]), { ok: false, error: { code: 'out-of-range', path: [0, 0] } });

assert.throws(() => applyMove(state, false), FishError);
const problem: Problem = { code: 'hole', path: ['to'], message: 'why' };
has(new FishError(problem), { name: 'FishError', ...problem });

has([MAX_DEPTH, MAX_TILES], [64, 10_000]);
assert.equal(COLORS.join(), 'red,white,brown,black');
assert.equal(DIRECTIONS.join(), 'North,NorthEast,SouthEast,South,SouthWest,NorthWest');

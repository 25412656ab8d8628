export type { Path } from '@proj/common';
export { FishError, type Problem, type ProblemCode, type Result } from '@proj/common/fish';
export { boardSize, fishAt, straightLine, uniformBoard } from './board.js';
export type { Board, BoardSize } from './board.js';
export { makeBoard } from './board-recipe.js';
export type { BoardRecipe, MakeBoardOptions, RectangleRecipe } from './board-recipe.js';
export { describeProblem } from './describe-problem.js';
export { type GameTree, gameTree } from './game-tree.js';
export { parseAction, parseBoard, parsePosition, parseState } from './json/parse.js';
export { MAX_DEPTH, MAX_TILES } from './limits.js';
export {
  applyMove,
  compareMoves,
  isGameOver,
  legalMoves,
  reachableFrom,
  whyNotMove,
} from './move.js';
export type { Action, Move } from './move.js';
export { legalPlacements, placePenguin, whyNotPlace } from './placement.js';
export { DIRECTIONS, formatPosition, neighbour, samePosition } from './position.js';
export type { Direction, Position } from './position.js';
export { classicBoard, randomBoard, type RandomBoardOptions } from './random-board.js';
export { ranking, type Standing } from './ranking.js';
export { type Fault, type Reason, REASONS } from './records/fault.js';
export { type Game, startGame, step, type Turn, turnOf } from './records/game.js';
export { parseRecord } from './records/parse-record.js';
export { formatRecord, type GameEvent, type GameRecord, type Setup } from './records/record.js';
export { gameAfter, replay } from './records/replay.js';
export { type Elimination, type GameResult, resultOf } from './records/result.js';
export { deriveSeed } from './seed.js';
export { COLORS, newGame, penguinsPerPlayer, removePlayer, withPhase } from './state.js';
export type { Color, Phase, Player, Rules, State } from './state.js';
export type { Strategy } from './strategy.js';

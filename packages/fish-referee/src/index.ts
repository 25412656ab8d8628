export { type Fault, Forfeit, type Reason } from './fault.js';
export { type Game, startGame, step, type Turn, turnOf } from './game.js';
export { matchStatistics } from './match.js';
export type { Estimate, MatchGame, MatchStatistics, PlayerStatistics } from './match.js';
export type { Observer } from './observers.js';
export { parseRecord } from './parse-record.js';
export type { Participant, Reply } from './participant.js';
export { formatRecord, type GameEvent, type GameRecord, type Setup } from './record.js';
export { type GameNotice, type GameOptions, playGame } from './referee.js';
export { replay } from './replay.js';
export { type Elimination, type GameResult, resultOf } from './result.js';
export { playTournament } from './tournament.js';
export type {
  Failure,
  TournamentNotice,
  TournamentOptions,
  TournamentResult,
} from './tournament.js';

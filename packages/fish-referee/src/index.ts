// A game is played to get its record, so what reads and steps one is at hand here too.
export {
  formatRecord,
  gameAfter,
  parseRecord,
  replay,
  resultOf,
  startGame,
  step,
  turnOf,
} from '@proj/fish-core';
export type {
  Elimination,
  Fault,
  Game,
  GameEvent,
  GameRecord,
  GameResult,
  Reason,
  Setup,
  Turn,
} from '@proj/fish-core';
export { Forfeit } from './participants/fault.js';
export { playMatch } from './match/match.js';
export type { MatchOptions, MatchResult } from './match/match.js';
export { type LeagueOptions, type LeagueResult, playLeague } from './match/league.js';
export { crossTable, type CrossTableRow } from './match/cross-table.js';
export { leagueStatistics } from './match/league-statistics.js';
export type { LeagueStatistics, Pairing, RatedPlayer } from './match/league-statistics.js';
export type {
  MatchPlayer,
  Openings,
  PlayedGame,
  SavedGame,
  SeriesOptions,
  SeriesProgress,
  SeriesResult,
  Shard,
} from './match/options.js';
export type { SprtOptions, SprtResult } from './match/sprt.js';
export type { ParticipantFactory, SingleGameParticipant } from './match/entrant.js';
export { matchStatistics } from './match/statistics.js';
export type { Fingerprint, MatchGame } from './match/match-game.js';
export type { Estimate, MatchStatistics, PlayerStatistics } from './match/statistics.js';
export type { Observer } from './participants/observers.js';
export type { Participant, Reply } from './participants/participant.js';
export { type GameNotice, type GameOptions, playGame } from './game/referee.js';
export { tournamentStandings } from './tournament/standings.js';
export type { TournamentGame, TournamentStanding } from './tournament/standings.js';
export { playTournament } from './tournament/tournament.js';
export type {
  Failure,
  TournamentNotice,
  TournamentOptions,
  TournamentResult,
} from './tournament/types.js';

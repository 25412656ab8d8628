export { type Fault, Forfeit, type Reason } from './participants/fault.js';
export { type Game, startGame, step, type Turn, turnOf } from './game/game.js';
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
export { parseRecord } from './records/parse-record.js';
export type { Participant, Reply } from './participants/participant.js';
export { formatRecord, type GameEvent, type GameRecord, type Setup } from './records/record.js';
export { type GameNotice, type GameOptions, playGame } from './game/referee.js';
export { gameAfter, replay } from './records/replay.js';
export { type Elimination, type GameResult, resultOf } from './game/result.js';
export { tournamentStandings } from './tournament/standings.js';
export type { TournamentGame, TournamentStanding } from './tournament/standings.js';
export { playTournament } from './tournament/tournament.js';
export type {
  Failure,
  TournamentNotice,
  TournamentOptions,
  TournamentResult,
} from './tournament/types.js';

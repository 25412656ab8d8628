import {
  crossTable,
  type CrossTableRow,
  type Estimate,
  type Game,
  gameAfter,
  type GameNotice,
  type GameOptions,
  type GameRecord,
  type GameResult,
  type LeagueOptions,
  type LeagueResult,
  type LeagueStatistics,
  leagueStatistics,
  type MatchGame,
  type MatchOptions,
  type MatchPlayer,
  type MatchResult,
  type MatchStatistics,
  type Observer,
  type Pairing,
  type Participant,
  type ParticipantFactory,
  type PlayedGame,
  type PlayerStatistics,
  playLeague,
  playMatch,
  type RatedPlayer,
  type Reply,
  type SavedGame,
  type SeriesOptions,
  type SeriesProgress,
  type SeriesResult,
  type Setup,
  type Shard,
  type SingleGameParticipant,
  type SprtOptions,
  type SprtResult,
  type TournamentGame,
  type TournamentResult,
  type TournamentStanding,
  tournamentStandings,
} from '@proj/fish-referee';
import { type Board, type BoardRecipe, type Rules, type State } from '@proj/fish-core';
import { passes, reads, readsAndPasses } from './contract.js';
import { board, firstChoice } from './positions.js';
import { has } from './results.js';

// The released types.
reads<
  CrossTableRow,
  { player: number; points: readonly (number | null)[]; rank: number; statistics: RatedPlayer }
>();
passes<
  GameOptions,
  ({ board: Board; rules?: Rules; record?: undefined } | {
    record: GameRecord;
    board?: undefined;
    rules?: undefined;
  }) & {
    timeLimit?: number;
    signal?: AbortSignal;
    observers?: readonly Observer<GameNotice>[];
    reuseBoards?: boolean;
  }
>();
passes<LeagueOptions, SeriesOptions & { games?: number; gauntlet?: boolean; seats?: number }>();
reads<LeagueResult, LeagueStatistics & SeriesResult>();
readsAndPasses<
  LeagueStatistics,
  { games: number; pairings: readonly Pairing[]; players: readonly RatedPlayer[] }
>();
passes<MatchOptions, SeriesOptions & { games?: number; sprt?: SprtOptions }>();
passes<MatchPlayer, Participant | ParticipantFactory>();
reads<MatchResult, MatchStatistics & SeriesResult & { sprt?: SprtResult }>();
readsAndPasses<
  Pairing,
  { draws: number; games: number; losses: number; players: readonly [number, number]; wins: number }
>();
passes<
  ParticipantFactory,
  (game: { index: number; seed: number; signal: AbortSignal }) => Reply<SingleGameParticipant>
>();
reads<PlayedGame, MatchGame & { index: number; isResumed: boolean; result: GameResult }>();
readsAndPasses<RatedPlayer, PlayerStatistics & { rating: Estimate }>();
readsAndPasses<SavedGame, { index: number; record: GameRecord }>();
passes<
  SeriesOptions,
  {
    board?: BoardRecipe;
    concurrency?: number;
    names?: readonly string[];
    onGame?: (game: PlayedGame, progress: SeriesProgress) => unknown;
    onStart?: (game: SavedGame, progress: SeriesProgress) => Observer<GameNotice> | undefined;
    openings?: readonly State[];
    resume?: Iterable<SavedGame>;
    rules?: Rules;
    seed?: number;
    shard?: Shard;
    signal?: AbortSignal;
    timeLimit?: number;
  }
>();
reads<SeriesProgress, { planned: number; played: number }>();
reads<SeriesResult, { planned: number; repeats: number; status: 'finished' | 'unfinished' }>();
readsAndPasses<
  Setup,
  { board: Board; opening?: Pick<State, 'players'>; players: readonly string[]; rules?: Rules }
>();
passes<Shard, { count: number; index: number }>();
passes<SingleGameParticipant, Participant & { close?(): unknown }>();
readsAndPasses<SprtOptions, { elo0: number; elo1: number }>();
reads<
  SprtResult,
  SprtOptions & {
    accepted: 'H0' | 'H1' | null;
    llr: number;
    lower: number;
    pairs: readonly number[];
    upper: number;
  }
>();
passes<
  TournamentGame,
  { players: readonly number[]; result: Pick<GameResult, 'winners' | 'ranking'> }
>();
reads<
  TournamentStanding,
  {
    fish: number;
    games: number;
    player: number;
    rank: number;
    status: 'won' | 'playing' | 'knocked-out' | 'failed';
    wins: number;
  }
>();

// The released signatures.
crossTable satisfies (input: LeagueStatistics) => CrossTableRow[];
gameAfter satisfies (record: GameRecord) => Game;
leagueStatistics satisfies (playerCount: number, games: readonly MatchGame[]) => LeagueStatistics;
playLeague satisfies (
  players: readonly MatchPlayer[],
  options?: LeagueOptions,
) => Promise<LeagueResult>;
playMatch satisfies (
  players: readonly MatchPlayer[],
  options?: MatchOptions,
) => Promise<MatchResult>;
tournamentStandings satisfies (
  playerCount: number,
  games: readonly TournamentGame[],
  input: Pick<TournamentResult, 'winners' | 'failed'>,
) => TournamentStanding[];

// The released behaviour.
const record = {
  format: 1,
  players: ['ann', 'bo'],
  board: [...board, ...board],
  events: [{ kind: 'place', color: 'red', position: [0, 0] }],
} as const;
has(gameAfter(record), { state: { players: [{ color: 'white' }, { places: [[0, 0]] }] } });
const games: PlayedGame[] = [];
const options = { board: { rows: 4, columns: 3, fish: 2 }, seed: 1, games: 2 };
const pair = [firstChoice, () => firstChoice];
has(await playMatch(pair, { ...options, sprt: { elo0: 0, elo1: 20 } }), {
  games: 2,
  planned: 2,
  status: 'finished',
  sprt: { elo1: 20, accepted: null },
});
const league = await playLeague(pair, { ...options, onGame: (game) => games.push(game) });
has(league, { games: 2, status: 'finished', pairings: [{ players: [0, 1], games: 2 }] });
has(crossTable(leagueStatistics(2, games)).map(({ points }) => points.length), [2, 2]);
has(
  tournamentStandings(2, [{ players: [0, 1], result: games[0].result }], {
    winners: [0],
    failed: [],
  })[0],
  { player: 0, status: 'won', games: 1 },
);

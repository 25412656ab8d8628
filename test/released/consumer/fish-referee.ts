import {
  type Elimination,
  type Estimate,
  type Failure,
  type Fault,
  Forfeit,
  formatRecord,
  type Game,
  type GameEvent,
  type GameNotice,
  type GameOptions,
  type GameRecord,
  type GameResult,
  type MatchGame,
  type MatchStatistics,
  matchStatistics,
  type Observer,
  parseRecord,
  type Participant,
  type PlayerStatistics,
  playGame,
  playTournament,
  type Reason,
  replay,
  type Reply,
  resultOf,
  type Setup,
  startGame,
  step,
  type TournamentNotice,
  type TournamentOptions,
  type TournamentResult,
  type Turn,
  turnOf,
} from '@proj/fish-referee';
import {
  type Action,
  type Board,
  type Color,
  type Move,
  type Position,
  type Result,
  type Rules,
  type Standing,
  type State,
  uniformBoard,
} from '@proj/fish-core';
import assert from 'node:assert/strict';
import { hears, names, passes, reads, readsAndPasses } from './contract.js';
import { firstChoice } from './positions.js';
import { codeOf, has, valueOf } from './results.js';

// The released types.
readsAndPasses<Elimination, { message: string; reason: Reason; color: Color }>();
reads<Estimate, { high: number; low: number; value: number }>();
reads<Failure, { message: string; reason: Reason; player: number }>();
readsAndPasses<Fault, { message: string; reason: Reason }>();
readsAndPasses<Game, { record: GameRecord; state: State }>();
readsAndPasses<
  GameEvent,
  | { kind: 'place'; color: Color; position: Position }
  | { kind: 'move'; color: Color; move: Move }
  | { kind: 'skip'; color: Color }
  | ({ kind: 'eliminate'; color: Color } & Fault)
>();
hears<
  GameNotice,
  (({ kind: 'start' } | GameEvent) & { state: State }) | { kind: 'end'; result: GameResult }
>();
passes<
  GameOptions,
  ({ board: Board; rules?: Rules; record?: undefined } | {
    record: GameRecord;
    board?: undefined;
    rules?: undefined;
  }) & { timeLimit?: number; signal?: AbortSignal; observers?: readonly Observer<GameNotice>[] }
>();
readsAndPasses<
  GameRecord,
  {
    board: Board;
    players: readonly string[];
    rules?: Rules;
    events: readonly GameEvent[];
    format: 1;
  }
>();
reads<
  GameResult,
  {
    eliminated: readonly Elimination[];
    ranking: readonly Standing[];
    record: GameRecord;
    status: 'finished' | 'unfinished';
    winners: readonly Color[];
  }
>();
passes<
  MatchGame,
  { result: Pick<GameResult, 'winners' | 'ranking' | 'eliminated'>; seating: readonly number[] }
>();
reads<MatchStatistics, { elo?: Estimate; games: number; players: readonly PlayerStatistics[] }>();
passes<Observer<GameNotice>, (notice: GameNotice) => unknown>();
readsAndPasses<
  Participant,
  {
    end?: (hasWon: boolean, signal: AbortSignal) => Reply<void>;
    move: (state: State, movesSince: readonly Move[], signal: AbortSignal) => Reply<Action>;
    name?: string;
    place: (state: State, signal: AbortSignal) => Reply<Position>;
    playingAs?: (color: Color, signal: AbortSignal) => Reply<void>;
    playingWith?: (opponents: readonly Color[], signal: AbortSignal) => Reply<void>;
    start?: (signal: AbortSignal) => Reply<void>;
  }
>();
reads<
  PlayerStatistics,
  {
    draws: number;
    forfeits: number;
    losses: number;
    margin?: number;
    score: Estimate;
    wins: number;
  }
>();
names<Reason, 'illegal-action' | 'bad-reply' | 'timeout' | 'disconnected' | 'error'>();
readsAndPasses<Reply<Position>, Position | PromiseLike<Position>>();
readsAndPasses<Setup, { board: Board; players: readonly string[]; rules?: Rules }>();
hears<
  TournamentNotice,
  | { kind: 'round'; round: number; games: readonly (readonly number[])[] }
  | { kind: 'game'; round: number; game: number; players: readonly number[]; result: GameResult }
  | { kind: 'step'; round: number; game: number; step: Exclude<GameNotice, { kind: 'end' }> }
  | ({ kind: 'failed' } & Failure)
  | { kind: 'end'; result: TournamentResult }
>();
passes<
  TournamentOptions,
  {
    board: Board | (() => Board);
    observers?: readonly Observer<TournamentNotice>[];
    rules?: Rules;
    signal?: AbortSignal;
    timeLimit?: number;
  }
>();
reads<
  TournamentResult,
  {
    failed: readonly Failure[];
    rounds: number;
    status: 'finished' | 'unfinished';
    winners: readonly number[];
  }
>();
reads<Turn, { color: Color; kind: 'place' | 'move' | 'skip' }>();

// The released signatures.
Forfeit satisfies new(reason: Reason, message: string) => Error & Fault & { name: 'Forfeit' };
formatRecord satisfies (input: GameRecord) => string;
matchStatistics satisfies (playerCount: number, games: readonly MatchGame[]) => MatchStatistics;
parseRecord satisfies (value: unknown) => Result<GameRecord>;
playGame satisfies (
  participants: readonly Participant[],
  options: GameOptions,
) => Promise<GameResult>;
playTournament satisfies (
  participants: readonly Participant[],
  options: TournamentOptions,
) => Promise<TournamentResult>;
replay satisfies (record: GameRecord) => Generator<Game, void>;
resultOf satisfies (game: Game) => GameResult;
startGame satisfies (input: Setup) => Game;
step satisfies (game: Game, event: GameEvent) => Game;
turnOf satisfies (input: Game) => Turn | undefined;

// The released behaviour.
const board = uniformBoard({ rows: 4, columns: 4, fish: 1 });
const { signal } = new AbortController();
const calls = new Set<string>();
const polite: Participant = {
  ...firstChoice,
  name: 'polite',
  start: () => void calls.add('start'),
  playingAs: () => void calls.add('playingAs'),
  playingWith: () => void calls.add('playingWith'),
  end: async () => void calls.add('end'),
};
const leaver: Participant = {
  ...firstChoice,
  place: () => Promise.reject(new Forfeit('disconnected', 'gone')),
};
const fault = { reason: 'disconnected', message: 'gone' };

const heard = new Set<string>();
const observers = [({ kind }: { kind: string }) => heard.add(kind)];
const options = { board, rules: 'classic', timeLimit: 60_000, signal, observers } as const;
const hasHeard = (kinds: string): boolean => kinds.split(' ').every((kind) => heard.has(kind));

const result = await playGame([polite, leaver], options);
has(result, {
  status: 'finished',
  winners: ['red'],
  ranking: [{ rank: 1, color: 'red' }],
  eliminated: [{ color: 'white', ...fault }],
  record: { format: 1, players: ['polite', 'player 2'], board, rules: 'classic' },
});
assert(hasHeard('start place eliminate move end'));

const record = valueOf(parseRecord(JSON.parse(formatRecord(result.record))));
has(resultOf([...replay(record)][record.events.length]), result);
has(await playGame([polite, leaver], { record: { ...record, events: [] } }), result);
assert.equal(codeOf(parseRecord({ ...record, format: 999 })), 'newer-format');

const game = startGame({ players: ['ann', 'bo'], board, rules: 'classic' });
has(turnOf(step(game, { kind: 'place', color: 'red', position: [0, 0] })), {
  kind: 'place',
  color: 'white',
});
assert.throws(() => step(game, { kind: 'place', color: 'white', position: [0, 0] }), {
  code: 'out-of-turn',
});

has(await playTournament([polite, leaver], { ...options, board: () => board }), {
  status: 'finished',
  rounds: 1,
  winners: [0],
  failed: [{ player: 1, ...fault }],
});
assert(hasHeard('round step game failed'));
has([...calls].sort(), ['end', 'playingAs', 'playingWith', 'start']);

has(matchStatistics(2, [{ seating: [0, 1], result }]), {
  games: 1,
  players: [
    { wins: 1, draws: 0, score: { value: 1, high: 1 } },
    { losses: 1, forfeits: 1, score: { low: 0 } },
  ],
  elo: { value: Infinity },
});
has(new Forfeit('disconnected', 'gone'), { name: 'Forfeit', ...fault });

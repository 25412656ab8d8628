import {
  boardSize,
  type Move,
  penguinsPerPlayer,
  type Position,
  type Result,
  type State,
  type Strategy,
} from '@proj/fish-core';
import { type Game, gameAfter, type GameRecord, parseRecord, turnOf } from '@proj/fish-referee';
import {
  analyse,
  analysePlacement,
  type Analysis,
  engineStrategy,
  findMistakes,
  reviewGame,
  reviewMove,
  reviewPlacement,
  STRENGTHS,
  type TurnReview,
} from '@proj/fish-strategy/engine';
import { loaded } from '@proj/ui';
import { expose } from 'comlink';
import { valueOf } from '../sharing/problems.js';
import { readFishJson } from '../sharing/read-json.js';
import { fishLinks } from '../sharing/fish-links.js';
import { type Choice, isMove } from './choice.js';
import type { Computer } from './seats.js';

/** The page keeps every state of a game, to step through. */
const MOST_TILES = 1000;

/** Nodes and not time, so that a game gets the same review on every visit and every device. */
const REVIEW_BUDGET = { nodes: 30_000 };

/** Players other than the engine are loaded on demand, which keeps maximin out of the first load. */
async function strategyOf(computer: Computer): Promise<Strategy> {
  const seed = Math.floor(Math.random() * 2 ** 32);
  const strength = STRENGTHS.find((name) => computer === `engine:${name}`);
  if (strength) return engineStrategy({ strength, seed });
  const { createStrategy } = await loaded(import('@proj/fish-strategy/players'));
  return createStrategy(computer, { seed });
}

function playable(parsed: Result<GameRecord>): GameRecord {
  const record = valueOf(parsed);
  const { rows, columns } = boardSize(record.board);
  if (rows * columns <= MOST_TILES) return record;
  throw new Error(
    'its board is past this page\'s limit of 1,000 tiles; "penguins replay" shows it',
  );
}

const jobs = {
  place: async (computer: Computer, state: State) => (await strategyOf(computer)).place(state),
  move: async (computer: Computer, state: State) => (await strategyOf(computer)).move(state),
  analyse: (game: Game, lines: number, milliseconds: number): Analysis<Position | Move> => {
    const options = { lines, milliseconds, now: () => performance.now() };
    if (turnOf(game)?.kind !== 'place') return analyse(game.state, options);
    return analysePlacement(game.state, {
      ...options,
      penguins: penguinsPerPlayer(game.record.players.length),
    });
  },
  /** Tells of each turn as it goes, and returns the mistakes. */
  review: (record: GameRecord, onTurn: (turn: TurnReview) => void): TurnReview[] => {
    const turns: TurnReview[] = [];
    for (const turn of reviewGame(record, REVIEW_BUDGET)) {
      turns.push(turn);
      onTurn(turn);
    }
    return findMistakes(turns);
  },
  /** What a review would say of this as the next turn. */
  lossOf: (record: GameRecord, choice: Choice): Pick<TurnReview, 'loss' | 'exact'> => {
    const { state } = gameAfter(record);
    const penguins = penguinsPerPlayer(record.players.length);
    return isMove(choice)
      ? reviewMove(state, choice, REVIEW_BUDGET)
      : reviewPlacement(state, choice, { ...REVIEW_BUDGET, penguins });
  },
  readFile: (text: string) => playable(parseRecord(readFishJson(text, 'a game record'))),
  readLink: async (link: string) => playable((await fishLinks()).parseGameLink(link)),
  makeLink: async (record: GameRecord, page: string) =>
    (await fishLinks()).makeGameLink(record, page),
};

export type Jobs = typeof jobs;

expose(jobs);

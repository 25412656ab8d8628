import {
  boardSize,
  type Move,
  penguinsPerPlayer,
  type Position,
  type State,
  type Strategy,
} from '@proj/fish-core';
import { type Game, type GameRecord, parseRecord, turnOf } from '@proj/fish-referee';
import { analyse, analysePlacement, type Analysis } from '@proj/fish-strategy/engine';
import { createStrategy } from '@proj/fish-strategy/players';
import { InputError, readSoleValue } from '@proj/input';
import { expose } from 'comlink';
import { readFile } from '../ui/read-file.js';
import type { Computer } from './seats.js';

/** The page keeps every state of a game, to step through. */
const MOST_TILES = 1000;

function strategyOf(computer: Computer): Strategy {
  return createStrategy(computer, { seed: Math.floor(Math.random() * 2 ** 32) });
}

const jobs = {
  place: (computer: Computer, state: State) => strategyOf(computer).place(state),
  move: (computer: Computer, state: State) => strategyOf(computer).move(state),
  analyse: (game: Game, lines: number, milliseconds: number): Analysis<Position | Move> => {
    const options = { lines, milliseconds, now: () => performance.now() };
    if (turnOf(game)?.kind !== 'place') return analyse(game.state, options);
    return analysePlacement(game.state, {
      ...options,
      penguins: penguinsPerPlayer(game.record.players.length),
    });
  },
  readRecord: async (file: File): Promise<GameRecord> => {
    const parsed = parseRecord(readSoleValue([await readFile(file)], 'a game record'));
    if (!parsed.ok) throw new InputError(parsed.error.message);
    const { rows, columns } = boardSize(parsed.value.board);
    if (rows * columns <= MOST_TILES) return parsed.value;
    throw new InputError(
      'its board is past this page\'s limit of 1,000 tiles; "penguins replay" shows it',
    );
  },
};

export type Jobs = typeof jobs;

expose(jobs);

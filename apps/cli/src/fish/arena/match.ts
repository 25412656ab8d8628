import { type Board, COLORS, type Rules } from '@proj/fish-core';
import { type GameResult, playGame } from '@proj/fish-referee';
import { subSeed } from '../boards.js';
import type { Contender } from './contender.js';

export interface Match {
  readonly names: readonly string[];
  readonly games: number;
  readonly seed: number;
  readonly boardAt: (index: number) => Board;
  readonly rules: Rules | undefined;
  /** In milliseconds, for each call. */
  readonly timeLimit: number;
}

export interface PlayedGame {
  readonly index: number;
  readonly seating: readonly number[];
  readonly result: GameResult;
}

/**
 * Plays each board from every seat. A lane is one set of contenders and plays one game at a time.
 * What happens in a game depends on its index alone, never on its lane.
 */
export async function playMatch(
  match: Match,
  lanes: readonly (readonly Contender[])[],
  onGame: (game: PlayedGame) => void,
): Promise<void> {
  let next = 0;
  await Promise.all(lanes.map(async (contenders) => {
    while (next < match.games) onGame(await playOne(match, contenders, next++));
  }));
}

async function playOne(
  match: Match,
  contenders: readonly Contender[],
  index: number,
): Promise<PlayedGame> {
  const { names, seed, boardAt, rules, timeLimit } = match;
  const all = contenders.map((contender, player) => ({ contender, player }));
  const shift = index % all.length;
  const seats = [...all.slice(shift), ...all.slice(0, shift)];

  const participants = await Promise.all(seats.map(async ({ contender, player }) => ({
    ...await contender.enter(subSeed(seed, index * all.length + player)),
    name: names[player],
  })));
  const result = await playGame(participants, {
    board: boardAt(Math.floor(index / all.length)),
    rules,
    timeLimit,
  });
  await Promise.all(
    seats.map(({ contender }, seat) =>
      contender.leave(result.winners.some((color) => color === COLORS[seat]))
    ),
  );
  return { index, seating: seats.map(({ player }) => player), result };
}

import { COLORS, type GameResult, type Strategy, uniformBoard } from '@proj/fish-core';
import type { XrefInput } from '@proj/fish-core/harness';
import type { Participant } from './participants/participant.js';
import { playGame } from './game/referee.js';

/** The game of an `xref` input, once it is played. */
export interface XrefOutcome {
  /** The winners' names, in code-point order. */
  readonly answer: readonly string[];
  /** The scores and the record. */
  readonly result: GameResult;
}

/** How to play the game of an `xref` input. */
export interface XrefOptions {
  /** As for `playGame`: set it if the strategies neither write on a board nor keep an old one. */
  readonly reuseBoards?: boolean;
}

/**
 * Plays the game of an `xref` input, and resolves to its outcome. `strategyAt` gives the standard
 * strategy of a depth. If that strategy throws, as when it gives up, this rejects with the same
 * error, because an elimination would make the answer a wrong one.
 */
export async function playXref(
  { row, column, fish, players }: XrefInput,
  strategyAt: (depth: number) => Strategy,
  options: XrefOptions = {},
): Promise<XrefOutcome> {
  const failure = new AbortController();
  const guarded = <T>(choose: () => T): T => {
    try {
      return choose();
    } catch (error) {
      failure.abort(error);
      throw error;
    }
  };
  const participants = players.map(([name, depth]): Participant => {
    const strategy = strategyAt(depth);
    return {
      name,
      place: (state) => guarded(() => strategy.place(state)),
      move: (state) => guarded(() => strategy.move(state)),
    };
  });
  const board = uniformBoard({ rows: row, columns: column, fish });
  const result = await playGame(participants, {
    board,
    reuseBoards: options.reuseBoards,
    signal: failure.signal,
  });
  failure.signal.throwIfAborted();

  const seats = result.winners.map((color) => COLORS.indexOf(color));
  const names = players.filter((_, seat) => seats.includes(seat)).map(([name]) => name);
  return { answer: names.sort(compareCodePoints), result };
}

/** The default sort goes by UTF-16 unit, which puts an emoji before U+FF21. */
function compareCodePoints(a: string, b: string): number {
  let index = 0;
  while (index < a.length && a.codePointAt(index) === b.codePointAt(index)) index++;
  return (a.codePointAt(index) ?? -1) - (b.codePointAt(index) ?? -1);
}

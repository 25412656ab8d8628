import { Channel } from '../participants/channel.js';
import { Forfeit } from '../participants/fault.js';
import type { Participant, Reply } from '../participants/participant.js';

/** A participant that lives for one game. It sees that game as a tournament, from `start` to `end`. */
export interface SingleGameParticipant extends Participant {
  /** Called last, however the game went, to give back what it holds. The match waits for it. */
  close?(): unknown;
}

/**
 * Makes a fresh participant for one game of a match. `index` is the game's, from 0. `seed` is for its
 * luck, and `signal` aborts if the match does.
 * If it throws a `Forfeit` the player loses that game; any other error ends the match.
 */
export type ParticipantFactory = (
  game: { readonly index: number; readonly seed: number; readonly signal: AbortSignal },
) => Reply<SingleGameParticipant>;

/** A player of a match, in one of its games. */
interface Entrant {
  readonly participant: Participant;
  /** `hasWon` is absent for one that was eliminated, or whose game was not finished. */
  readonly leave: (hasWon?: boolean) => Promise<void>;
}

/** The game is decided by then, so a slow answer to `end` is not worth waiting for. */
const END_MILLISECONDS = 1000;

export async function enter(
  player: Participant | ParticipantFactory,
  game: Parameters<ParticipantFactory>[0],
): Promise<Entrant> {
  if (typeof player !== 'function') {
    return { participant: player, leave: () => Promise.resolve() };
  }
  const made = await make(player, game);
  return {
    participant: {
      playingAs: async (color, signal) => {
        await made.start?.(signal);
        await made.playingAs?.(color, signal);
      },
      // Not a spread, which would lose the methods of a class.
      playingWith: (...args) => made.playingWith?.(...args),
      place: (...args) => made.place(...args),
      move: (...args) => made.move(...args),
    },
    leave: async (hasWon) => {
      if (hasWon !== undefined) {
        await new Channel(END_MILLISECONDS).tell((signal) => made.end?.(hasWon, signal));
      }
      await made.close?.();
    },
  };
}

async function make(
  factory: ParticipantFactory,
  game: Parameters<ParticipantFactory>[0],
): Promise<SingleGameParticipant> {
  try {
    return await factory(game);
  } catch (error) {
    if (!(error instanceof Forfeit)) throw error;
    const forfeit = (): never => {
      throw error;
    };
    return { start: forfeit, place: forfeit, move: forfeit };
  }
}

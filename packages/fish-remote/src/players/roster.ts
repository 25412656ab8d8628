import { escapeControls } from '@proj/common';
import { raise } from '@proj/common/fish';
import { COLORS, type Fault } from '@proj/fish-core';
import {
  Forfeit,
  type MatchPlayer,
  type ParticipantFactory,
  type PlayedGame,
  type SavedGame,
  type SingleGameParticipant,
} from '@proj/fish-referee';
import { spawnPlayer } from '../process/spawn-player.js';
import type { ProtocolMessage } from '../protocol/connection.js';
import { Transcript } from '../protocol/transcript.js';
import { type Entry, isBuiltIn, thinkingMilliseconds } from './entries.js';
import type { PlayerSandboxes } from './sandboxes.js';
import { startInThread } from './thread.js';
import { ThreadedGame } from './threaded-game.js';

/** Why a player lost a game of a run. The lines are safe to print, and only a program has any. */
export interface ForfeitReport extends Fault {
  /** The game's number, from 0. */
  readonly index: number;
  /** The player's place in the list, from 0. */
  readonly player: number;
  /** The player's name. */
  readonly name: string;
  /** The last lines of its standard error. */
  readonly stderr: readonly string[];
  /** What `Transcript` says of the call that failed. */
  readonly explanation: readonly string[];
}

/** Is given each message to or from a player, and whatever a program writes to standard error. */
export type MessageListener = (
  message: ProtocolMessage | { readonly from: 'stderr'; readonly text: string },
  speaker: { readonly index: number; readonly name: string },
) => void;

interface RosterOptions {
  readonly timeLimit: number;
  readonly sandboxes: PlayerSandboxes | undefined;
  readonly onMessage: MessageListener | undefined;
  readonly warn: (text: string) => void;
  /** Is called once, if any game has to be played. */
  readonly beforeFirstGame: () => void;
}

/** What is kept of a program's game, in case it forfeits. */
class Evidence {
  readonly transcript = new Transcript();
  private stderr = '';

  readonly addStderr = (text: string): void => {
    this.stderr = (this.stderr + text).slice(-KEPT_STDERR_LENGTH);
  };

  get lines(): string[] {
    return (this.stderr.match(/[^\r\n]+/g) ?? []).map((line) =>
      escapeControls(line.replaceAll('\t', '  '))
    );
  }
}

type GameStart = Parameters<ParticipantFactory>[0];

const KEPT_STDERR_LENGTH = 4096;
/** In a `ThreadedGame`, a turn may also have to wait for a thread to start. */
const SPARE_FOR_THREADED_GAME = 2000;

/** The players of a run. It starts them for each game, and keeps what explains their forfeits. */
export class Roster {
  readonly players: readonly MatchPlayer[];
  /** Of the programs in play, by game and then by player. */
  private readonly evidence = new Map<number, Map<number, Evidence>>();
  /** The games that are about to start, if all of them are played so. */
  private readonly threadedGames: Map<number, ThreadedGame> | undefined;
  private checked: Promise<void> | undefined;

  constructor(private readonly entries: readonly Entry[], private readonly options: RosterOptions) {
    const hasTime = options.timeLimit - thinkingMilliseconds(entries) >= SPARE_FOR_THREADED_GAME;
    if (hasTime && entries.every(({ spec }) => isBuiltIn(spec))) this.threadedGames = new Map();
    this.players = entries.map((entry, player): MatchPlayer => {
      const { spec } = entry;
      if (spec.kind === 'own') return spec.player;
      return async (game) => {
        // Not sooner: the results of finished games may be asked for on a machine without the programs.
        await (this.checked ??= this.requireEachStarts(game.signal));
        if (spec.kind === 'cmd') return this.spawn(entry, spec.command, player, game);
        const seat = { spec, seed: game.seed };
        const participant = this.threadedGame(game)?.participant(seat)
          ?? await startInThread(seat, game.signal);
        const { onMessage } = options;
        if (!onMessage) return participant;
        return reportingCalls(
          participant,
          (message) => onMessage(message, { index: game.index, name: entry.name }),
        );
      };
    });
  }

  /** Must be told of each game once its players are made. */
  begin({ index, record }: SavedGame): void {
    const game = this.threadedGames?.get(index);
    if (game) game.record = record;
    this.threadedGames?.delete(index);
  }

  /** Forgets a game, and returns its forfeits. */
  end({ index, seating, result }: PlayedGame): ForfeitReport[] {
    const ofGame = this.evidence.get(index);
    this.evidence.delete(index);
    return result.eliminated.map(({ color, ...fault }) => {
      const player = seating[COLORS.indexOf(color)] ?? 0;
      const { name = '', spec } = this.entries[player] ?? {};
      const evidence = ofGame?.get(player);
      const explanation = spec?.kind === 'cmd'
        ? evidence?.transcript.explain(fault, spec.command)
        : [];
      return {
        ...fault,
        index,
        player,
        name,
        stderr: evidence?.lines ?? [],
        explanation: explanation ?? [],
      };
    });
  }

  private threadedGame({ index }: GameStart): ThreadedGame | undefined {
    const games = this.threadedGames;
    if (games && !games.has(index)) games.set(index, new ThreadedGame());
    return games?.get(index);
  }

  /** Starts and ends each program in turn, so that a mistyped one costs no game. */
  private async requireEachStarts(signal: AbortSignal): Promise<void> {
    const { sandboxes, warn, beforeFirstGame } = this.options;
    beforeFirstGame();
    for (const entry of this.entries) {
      const { name, spec } = entry;
      if (spec.kind !== 'cmd') continue;
      const evidence = new Evidence();
      const sandbox = sandboxes?.of(entry);
      try {
        await (await spawnPlayer(spec.command, { sandbox, signal, onStderr: evidence.addStderr }))
          .close();
      } catch (error) {
        if (!(error instanceof Forfeit) || signal.aborted) throw error;
        if (error.reason !== 'disconnected') continue;
        // The message quotes a lone line already.
        const { lines } = evidence;
        if (lines.length > 1) warn([`${escapeControls(name)} printed:`, ...lines].join('\n'));
        const hint = sandbox?.isConfined
          ? " (in its sandbox it sees a copy of this folder, less the other players' folders)"
          : '';
        raise('does-not-start', `${name} does not start: ${error.message}${hint}`);
      }
    }
  }

  /** A program gets a new process for each game. */
  private spawn(
    entry: Entry,
    command: string,
    player: number,
    { index, signal }: GameStart,
  ): Promise<SingleGameParticipant> {
    const { sandboxes, onMessage } = this.options;
    const speaker = { index, name: entry.name };
    const evidence = new Evidence();
    this.evidence.set(index, new Map(this.evidence.get(index)).set(player, evidence));
    return spawnPlayer(command, {
      sandbox: sandboxes?.of(entry),
      signal,
      onMessage: (message) => {
        evidence.transcript.add(message);
        onMessage?.(message, speaker);
      },
      onStderr: (text) => {
        evidence.addStderr(text);
        onMessage?.({ from: 'stderr', text }, speaker);
      },
    });
  }
}

/** A player in a thread speaks no protocol, so its choices are reported as if it did. */
function reportingCalls(
  participant: SingleGameParticipant,
  onMessage: (message: ProtocolMessage) => void,
): SingleGameParticipant {
  const exchange = async <T>(call: unknown, ask: () => T | PromiseLike<T>): Promise<T> => {
    onMessage({ from: 'server', value: call });
    const value = await ask();
    onMessage({ from: 'client', value });
    return value;
  };
  return {
    ...participant,
    place: (state, signal) => exchange(['setup', [state]], () => participant.place(state, signal)),
    move: (state, moves, signal) =>
      exchange(['take-turn', [state, moves]], () => participant.move(state, moves, signal)),
  };
}

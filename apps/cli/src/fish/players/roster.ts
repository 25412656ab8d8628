import { escapeControls } from '@proj/common';
import { COLORS } from '@proj/fish-core';
import {
  Forfeit,
  type ParticipantFactory,
  type PlayedGame,
  type SingleGameParticipant,
} from '@proj/fish-referee';
import { type ProtocolMessage, spawnPlayer, Transcript } from '@proj/fish-remote';
import { CommandError } from '../../io/exit.js';
import { tell } from '../../io/output.js';
import { interruptible } from '../../io/signals.js';
import type { Log } from '../remote/log.js';
import type { Entry } from './entries.js';
import type { PlayerSandboxes } from './sandboxes.js';
import { ThreadPool } from './thread-pool.js';

const KEPT_STDERR_LENGTH = 4096;
const STDERR_LINES_TOLD = 8;
/** After so many, only each player's first is told. */
const MOST_FORFEITS_TOLD = 10;

/** What is kept of a program's game, in case it forfeits. */
interface Evidence {
  readonly transcript: Transcript;
  stderr: string;
}

/** The players of an arena or a league. It starts them for each game, and tells of their forfeits. */
export class Roster {
  readonly factories: readonly ParticipantFactory[];
  private readonly threads = new ThreadPool();
  /** Of the programs in play, by game and then by player. */
  private readonly evidence = new Map<number, Map<number, Evidence>>();
  private readonly haveForfeited = new Set<number>();
  private forfeits = 0;

  constructor(
    private readonly entries: readonly Entry[],
    private readonly log: Log | undefined,
    private readonly sandboxes: PlayerSandboxes,
  ) {
    this.factories = entries.map((entry, player) => (game) => this.start(entry, player, game));
  }

  /** Does some work that Ctrl-C can end, and then deletes the players' copies. */
  play(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    return interruptible((signal) =>
      work(signal).finally(() => {
        this.sandboxes.close();
      })
    );
  }

  /** Starts and ends each program in turn, so that a mistyped one costs no game. */
  async requireEachStarts(signal: AbortSignal): Promise<void> {
    for (const entry of this.entries) {
      const { name, spec } = entry;
      if (spec.kind !== 'cmd') continue;
      let stderr = '';
      const onStderr = (text: string): string => (stderr = keptOf(stderr + text));
      const sandbox = this.sandboxes.of(entry);
      try {
        await (await spawnPlayer(spec.command, { sandbox, signal, onStderr })).close();
      } catch (error) {
        if (!(error instanceof Forfeit)) throw error;
        if (error.reason !== 'disconnected') continue;
        // The message quotes a lone line already.
        const lines = linesOf(stderr);
        if (lines.length > 1) { for (const line of lines) tell(line); }
        const hint = sandbox?.isConfined
          ? " (in its sandbox it sees a copy of this folder, less the other players' folders; --allow and --env let more in)"
          : '';
        throw new CommandError(`${name} does not start: ${error.message}${hint}`);
      }
    }
  }

  /** A program's first forfeit is explained in full. */
  tellForfeits({ index, seating, result }: PlayedGame): void {
    for (const fault of result.eliminated) {
      const player = seating[COLORS.indexOf(fault.color)] ?? 0;
      const entry = this.entries[player];
      const isFirst = !this.haveForfeited.has(player);
      this.haveForfeited.add(player);
      if (!entry || (++this.forfeits > MOST_FORFEITS_TOLD && !isFirst)) continue;
      tell(
        escapeControls(
          `game ${index + 1}: ${entry.name} forfeits (${fault.reason}): ${fault.message}`,
        ),
      );
      const evidence = this.evidence.get(index)?.get(player);
      if (!isFirst || !evidence || entry.spec.kind !== 'cmd') continue;
      const printed = linesOf(evidence.stderr).slice(-STDERR_LINES_TOLD);
      if (printed.length > 0) tell('  The last that it printed, of which --log keeps all:');
      for (const line of printed) tell(`    ${line}`);
      for (const line of evidence.transcript.explain(fault, entry.spec.command)) tell(`  ${line}`);
    }
    this.evidence.delete(index);
  }

  /** Our own players think in threads, and a program gets a new process for each game. */
  private async start(
    entry: Entry,
    player: number,
    { index, seed, signal }: Parameters<ParticipantFactory>[0],
  ): Promise<SingleGameParticipant> {
    const { log } = this;
    const { name, spec } = entry;
    const speaker = { game: index + 1, player: name };
    if (spec.kind !== 'cmd') {
      const participant = await this.threads.take(spec, seed);
      return log
        ? overheard(participant, (message) => {
          log(speaker, message);
        })
        : participant;
    }
    const evidence: Evidence = { transcript: new Transcript(), stderr: '' };
    this.evidence.set(index, new Map(this.evidence.get(index)).set(player, evidence));
    return spawnPlayer(spec.command, {
      sandbox: this.sandboxes.of(entry),
      signal,
      onMessage: (message) => {
        evidence.transcript.add(message);
        log?.(speaker, message);
      },
      onStderr: (text) => {
        evidence.stderr = keptOf(evidence.stderr + text);
        log?.(speaker, { from: 'stderr', text });
      },
    });
  }
}

function keptOf(stderr: string): string {
  return stderr.slice(-KEPT_STDERR_LENGTH);
}

function linesOf(stderr: string): string[] {
  return (stderr.match(/[^\r\n]+/g) ?? []).map((line) =>
    escapeControls(line.replaceAll('\t', '  '))
  );
}

/** A player in a thread speaks no protocol, so its choices are logged as if it did. */
function overheard(
  participant: SingleGameParticipant,
  hear: (message: ProtocolMessage) => void,
): SingleGameParticipant {
  const exchange = async <T>(call: unknown, ask: () => T | PromiseLike<T>): Promise<T> => {
    hear({ from: 'server', value: call });
    const value = await ask();
    hear({ from: 'client', value });
    return value;
  };
  return {
    ...participant,
    place: (state, signal) => exchange(['setup', [state]], () => participant.place(state, signal)),
    move: (state, moves, signal) =>
      exchange(['take-turn', [state, moves]], () => participant.move(state, moves, signal)),
  };
}

import type { Failure } from '@proj/fish-referee';
import { type ProtocolMessage, type SignUpNotice, Transcript } from '@proj/fish-remote';
import type { Log } from './log.js';

/** After so many, a server's log would be all pictures. */
const MOST_EXPLAINED = 10;

/** What the server's clients have sent and been sent, for `--log` and to explain their failures. */
export class ClientTranscripts {
  /** By client. */
  private readonly players = new Map<
    number,
    { readonly title: string; readonly transcript: Transcript }
  >();
  /** By player. */
  private readonly transcripts: Transcript[] = [];
  private explained = 0;

  constructor(private readonly log: Log | undefined) {}

  readonly hear = (message: ProtocolMessage, client: number): void => {
    const player = this.players.get(client);
    player?.transcript.add(message);
    this.log?.({ player: player?.title ?? `client ${client}` }, message);
  };

  note(notice: SignUpNotice): void {
    if (notice.kind !== 'signed-up') return;
    const transcript = new Transcript();
    this.players.set(notice.client, {
      title: `player ${notice.count} (${notice.name})`,
      transcript,
    });
    this.transcripts.push(transcript);
  }

  explain(failure: Failure): string[] {
    if (++this.explained > MOST_EXPLAINED) return [];
    return this.transcripts[failure.player]?.explain(failure, 'YOUR_PROGRAM') ?? [];
  }
}

import {
  type AcceptOptions,
  type ClientOptions,
  type ClientOutcome,
  type CommandResult,
  type ConnectionOptions,
  playRemotely,
  type ProtocolMessage,
  type RemotePlayer,
  runCommand,
  type RunCommandOptions,
  type SignUpNotice,
  type SignUpOptions,
  type SpawnedPlayer,
  type SpawnOptions,
  spawnPlayer,
  type SpawnPlayerOptions,
  type Streams,
  Transcript,
} from '@proj/fish-remote';
import { type Fault, type Participant } from '@proj/fish-referee';
import assert from 'node:assert/strict';
import { hears, passes, reads, readsAndPasses } from './contract.js';
import { has } from './results.js';

// The released types.
passes<AcceptOptions, ConnectionOptions & { nameTimeLimit?: number }>();
passes<ClientOptions, ConnectionOptions & { name: string }>();
reads<
  CommandResult,
  {
    exitCode: number | null;
    failure?: { kind: 'crashed' | 'timed-out' | 'bad-output'; message: string };
    stderr: string;
    stdout: string;
    stdoutBytes: Buffer;
  }
>();
passes<ConnectionOptions, { newline?: boolean; onMessage?: (message: ProtocolMessage) => void }>();
readsAndPasses<
  ProtocolMessage,
  { from: 'server' | 'client' } & ({ value: unknown } | { text: string })
>();
passes<
  RunCommandOptions,
  SpawnOptions & { input?: string; outputLimit?: number; shell?: boolean; timeLimit?: number }
>();
hears<
  SignUpNotice,
  | { kind: 'listening'; host: string; port: number }
  | { kind: 'signed-up'; name: string; count: number; client?: number }
  | { kind: 'turned-away'; message: string }
  | { kind: 'waiting-again'; count: number }
>();
passes<
  SignUpOptions,
  Omit<AcceptOptions, 'onMessage'> & {
    host?: string;
    maxPlayers?: number;
    minPlayers?: number;
    onMessage?: (message: ProtocolMessage, client: number) => void;
    onNotice?: (notice: SignUpNotice) => void;
    port: number;
    signal?: AbortSignal;
    wait?: number;
  }
>();
reads<SpawnedPlayer, Omit<RemotePlayer, 'close'> & { close(): Promise<void> }>();
passes<SpawnOptions, { cwd?: string; onStderr?: (text: string) => void; signal?: AbortSignal }>();
passes<SpawnPlayerOptions, AcceptOptions & SpawnOptions>();
reads<
  Transcript,
  {
    readonly add: (message: ProtocolMessage) => void;
    explain(input: Fault, command: string): string[];
  }
>();

// The released signatures.
playRemotely satisfies (
  participant: Participant,
  streams: Streams,
  input: ClientOptions,
) => Promise<ClientOutcome>;
runCommand satisfies (command: string, options?: RunCommandOptions) => Promise<CommandResult>;
spawnPlayer satisfies (command: string, options?: SpawnPlayerOptions) => Promise<SpawnedPlayer>;

// The released behaviour.
has(await runCommand('cat', { input: 'hello', timeLimit: 60_000 }), {
  exitCode: 0,
  stdout: 'hello',
});
const transcript = new Transcript();
const player = await spawnPlayer(`echo '"ann"'; cat > /dev/null`, { onMessage: transcript.add });
assert.equal(player.name, 'ann');
await player.close();
assert.match(transcript.explain({ reason: 'timeout', message: 'late' }, './bot').join(), /ann/);

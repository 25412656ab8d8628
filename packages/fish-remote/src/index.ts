export { type Journal, type JournalOptions, openJournal } from './journal.js';
export { type CommandResult, runCommand, type RunCommandOptions } from './process/run-command.js';
export {
  type SpawnedPlayer,
  spawnPlayer,
  type SpawnPlayerOptions,
} from './process/spawn-player.js';
export type { SpawnOptions } from './process/subprocess.js';
export { type ClientOptions, type ClientOutcome, playRemotely } from './protocol/client.js';
export type { ConnectionOptions, ProtocolMessage, Streams } from './protocol/connection.js';
export { type AcceptOptions, acceptPlayer, type RemotePlayer } from './protocol/remote-player.js';
export { Transcript } from './protocol/transcript.js';
export { connect, type ConnectOptions } from './tcp/connect.js';
export { signUp, type SignUpNotice, type SignUpOptions } from './tcp/sign-up.js';
export { leagueNames, type RunPlayer } from './players/entries.js';
export { programsIn } from './players/files.js';
export type { ForfeitReport, MessageListener } from './players/roster.js';
export { threadPlayer } from './players/thread-player.js';
export { type ReviewOptions, runReview } from './review/run.js';
export { keepRecordsIn, type RecordWriter, type WriteErrorHandler } from './series/keep-records.js';
export {
  runLeague,
  runMatch,
  type RunOptions,
  type WithNames,
  type WithRunOptions,
} from './series/run.js';
export type { Launch } from './process/launch.js';
export {
  type FolderEntry,
  LocalHost,
  type LocalHostOptions,
  type Workspace,
} from './sandbox/host.js';
export { type Confinement, Sandbox, type SandboxOptions } from './sandbox/sandbox.js';

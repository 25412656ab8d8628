import { existsSync } from 'node:fs';
import { requirePositive } from '../options.js';
import { setTimeoutAfterInput } from '../timer.js';
import { withInputFile } from './input-file.js';
import { type SpawnOptions, Subprocess } from './subprocess.js';

/** How to run a command once. */
export interface RunCommandOptions extends SpawnOptions {
  /** All of its standard input: nothing by default. */
  readonly input?: string;
  /** In milliseconds: 10,000 by default. */
  readonly timeLimit?: number;
  /** How many bytes it may print: 16 MiB by default. */
  readonly outputLimit?: number;
  /** If false, the command is the path of a program, which is started with no shell in between. */
  readonly shell?: boolean;
}

/** What came of running a command. */
export interface CommandResult {
  /** What it printed, up to the limit, read as UTF-8. */
  readonly stdout: string;
  /** The same as bytes, for output in another encoding. */
  readonly stdoutBytes: Buffer;
  /** The last 4,096 characters of its standard error. */
  readonly stderr: string;
  /** It is `null` if a signal ended the command. */
  readonly exitCode: number | null;
  /** What went wrong, unless it exited with 0 within the limits. */
  readonly failure?: {
    readonly kind: 'crashed' | 'timed-out' | 'bad-output';
    readonly message: string;
  };
}

const MEBIBYTE = 2 ** 20;

/**
 * Runs a shell command, such as somebody's harness, and resolves to what it printed. When it exits
 * or passes a limit, the processes that it started are ended too. It is confined only if it is given a
 * `sandbox`. The promise rejects only with a `FishError` for a bad command, limit or sandbox, or with the reason of an aborted `signal`.
 *
 * @example
 * ```ts
 * import { runCommand } from '@proj/fish-remote';
 *
 * const { failure } = await runCommand('exit 3', { timeLimit: 5000 });
 * console.log(failure?.message); // => the command exited with code 3
 * ```
 */
export async function runCommand(
  command: string,
  options: RunCommandOptions = {},
): Promise<CommandResult> {
  const { timeLimit = 10_000, outputLimit = 16 * MEBIBYTE, signal } = options;
  requirePositive({ timeLimit, outputLimit });
  const subprocess = start(command, options);
  if (!(subprocess instanceof Subprocess)) return subprocess;

  let failure: CommandResult['failure'];
  const fail = (kind: NonNullable<typeof failure>['kind'], what: string): void => {
    failure ??= { kind, message: `the command ${what}` };
    subprocess.kill();
  };
  const cancelTimer = setTimeoutAfterInput(timeLimit, () => {
    if (subprocess.exitCode !== null) return;
    fail('timed-out', `ran past the time limit of ${timeLimit / 1000} s`);
  });
  const chunks: Buffer[] = [];
  let bytes = 0;
  subprocess.stdout.on('data', (chunk: Buffer) => {
    bytes += chunk.length;
    if (bytes <= outputLimit) chunks.push(chunk);
    else fail('bad-output', `printed more than the limit of ${formatSize(outputLimit)}`);
  });

  const crash = await subprocess.ended;
  cancelTimer();
  signal?.throwIfAborted();
  if (crash !== undefined) fail('crashed', crash);
  const { stderr, exitCode } = subprocess;
  const stdoutBytes = Buffer.concat(chunks);
  return {
    stdout: stdoutBytes.toString(),
    stdoutBytes,
    stderr,
    exitCode,
    ...(failure && { failure }),
  };
}

/** Node reports some failures to start as an event, and throws others, such as a loop of links. */
function start(command: string, options: RunCommandOptions): Subprocess | CommandResult {
  const { input = '', cwd, sandbox, signal } = options;
  signal?.throwIfAborted();
  // Node would blame the program.
  if (!sandbox && cwd !== undefined && !existsSync(cwd)) {
    return notStarted(`there is no folder ${cwd}`);
  }
  try {
    return withInputFile(input, (inputFile) => {
      const subprocess = new Subprocess(command, { ...options, inputFile });
      if (inputFile === undefined) subprocess.stdin.end(input);
      return subprocess;
    });
  } catch (error) {
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    return notStarted(error.message);
  }
}

function notStarted(cause: string): CommandResult {
  const failure = {
    kind: 'crashed',
    message: `the command could not be started: ${cause}`,
  } as const;
  return { stdout: '', stdoutBytes: Buffer.alloc(0), stderr: '', exitCode: null, failure };
}

function formatSize(bytes: number): string {
  if (bytes % MEBIBYTE === 0) return `${bytes / MEBIBYTE} MiB`;
  return bytes % 1024 === 0 ? `${bytes / 1024} KiB` : `${bytes} bytes`;
}

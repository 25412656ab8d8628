import { requirePositive } from '../options.js';
import { setTimeoutAfterInput } from '../timer.js';
import { type SpawnOptions, Subprocess } from './subprocess.js';

/** How to run a command once. */
export interface RunCommandOptions extends SpawnOptions {
  /** All of its standard input: nothing by default. */
  readonly input?: string;
  /** In milliseconds: 10,000 by default. */
  readonly timeLimit?: number;
}

/** What came of running a command. */
export interface CommandResult {
  /** What it printed, up to 16 MiB. */
  readonly stdout: Buffer;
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

const MAX_STDOUT_BYTES = 16 * 2 ** 20;

/**
 * Runs a shell command, such as somebody's harness, and resolves to what it printed. When it exits
 * or passes a limit, the processes that it started are ended too. It is not sandboxed. The promise
 * rejects only with a `FishError` for a bad time limit, or with the reason of an aborted `signal`.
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
  const { input = '', timeLimit = 10_000, signal } = options;
  requirePositive({ timeLimit });
  const subprocess = new Subprocess(command, options);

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
    if (bytes <= MAX_STDOUT_BYTES) chunks.push(chunk);
    else fail('bad-output', 'printed more than the limit of 16 MiB');
  });
  subprocess.stdin.end(input);

  const crash = await subprocess.ended;
  cancelTimer();
  signal?.throwIfAborted();
  if (crash !== undefined) fail('crashed', crash);
  const { stderr, exitCode } = subprocess;
  return { stdout: Buffer.concat(chunks), stderr, exitCode, ...(failure && { failure }) };
}

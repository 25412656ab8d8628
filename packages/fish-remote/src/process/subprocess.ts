import type { ChildProcess } from 'node:child_process';
import { constants } from 'node:os';
import type { Readable, Writable } from 'node:stream';
import { raise } from '@proj/common/fish';
import { Sandbox } from '../sandbox/sandbox.js';
import { setTimeoutAfterInput } from '../timer.js';
import { inheritedEnvironment } from './environment.js';
import { killGroup, killTree } from './kill.js';
import { type Launch, launch } from './launch.js';

/** How a shell command is started. */
export interface SpawnOptions {
  /** The folder to run it in: the current one by default. In a `Sandbox` it is one of the copy's. */
  readonly cwd?: string;
  /** Confines it. `true` makes a sandbox of `cwd` for this command alone. */
  readonly sandbox?: Sandbox | boolean;
  /** Whether it may use the network from its sandbox: false by default. */
  readonly network?: boolean;
  /** Ends it at once, with all that it started. */
  readonly signal?: AbortSignal;
  /** Is given what it writes to standard error, as that arrives. */
  readonly onStderr?: (text: string) => void;
}

interface SubprocessOptions extends SpawnOptions {
  readonly shell?: boolean;
  /** An open file to use as standard input, in place of a stream. */
  readonly inputFile?: number;
}

const KEPT_STDERR_LENGTH = 4096;
/** How long a pipe may stay open after the command has exited. */
const DRAIN_MILLISECONDS = 50;

const running = new Set<Subprocess>();

function killAll(): void {
  for (const subprocess of running) subprocess.kill();
}

/** Somebody else's shell command, which is to leave no process behind. */
export class Subprocess {
  readonly stdin: Writable;
  readonly stdout: Readable;
  /** The end of what it has written to standard error. */
  stderr = '';
  /** Resolves once it has exited and its output has been read: to what went wrong, if anything did. */
  readonly ended: Promise<string | undefined>;
  private readonly child: ChildProcess;
  private readonly isConfined: boolean;
  private hasExited = false;

  constructor(command: string, options: SubprocessOptions) {
    const { signal, onStderr } = options;
    if (!command) raise('wrong-shape', 'expected a command');
    signal?.throwIfAborted();
    const ownSandbox = options.sandbox === true ? new Sandbox({ folder: options.cwd }) : undefined;
    const placed = ownSandbox ? { ...options, sandbox: ownSandbox, cwd: '.' } : options;
    const { child, stdin, stdout, stderr } = launch(launchOf(command, placed), options.inputFile);
    [this.child, this.stdin, this.stdout] = [child, stdin, stdout];
    this.isConfined = typeof placed.sandbox === 'object' && placed.sandbox.isConfined;
    // A command may exit without reading its input. It is judged by what it printed.
    stdin.on('error', () => undefined);
    stderr.setEncoding('utf8').on('data', (text: string) => {
      this.stderr = (this.stderr + text).slice(-KEPT_STDERR_LENGTH);
      onStderr?.(text);
    });

    const kill = (): void => this.kill();
    signal?.addEventListener('abort', kill);
    if (running.add(this).size === 1) process.prependListener('exit', killAll);
    this.ended = this.waitForEnd([stdout, stderr]).finally(() => {
      for (const stream of [stdin, stdout, stderr]) stream.destroy();
      signal?.removeEventListener('abort', kill);
      running.delete(this);
      if (running.size === 0) process.off('exit', killAll);
      ownSandbox?.close();
    });
  }

  get exitCode(): number | null {
    return this.child.exitCode;
  }

  /** Ends it, with all that it started. */
  kill(): void {
    if (this.hasExited || this.child.pid === undefined) return;
    this.hasExited = true;
    // Everything in a sandbox ends with its first process.
    (this.isConfined ? killGroup : killTree)(this.child.pid);
  }

  private waitForEnd(outputs: readonly Readable[]): Promise<string | undefined> {
    const { child } = this;
    const drained = outputs.map((stream) => new Promise((resolve) => stream.on('close', resolve)));
    return new Promise((resolve) => {
      child.on('error', ({ message }) => resolve(`could not be started: ${message}`));
      child.on('exit', (code, signal) => {
        this.hasExited = true;
        if (child.pid !== undefined) killGroup(child.pid);
        const finish = (): void => {
          cancelTimer();
          resolve(describeExit(code, signal));
        };
        // A process in the background that has left the group may hold the pipes open for ever.
        const cancelTimer = setTimeoutAfterInput(DRAIN_MILLISECONDS, finish);
        void Promise.all(drained).then(finish);
      });
    });
  }
}

function launchOf(
  command: string,
  { sandbox, cwd, shell = true, network }: SubprocessOptions,
): Launch {
  return typeof sandbox === 'object'
    ? sandbox.launchOf(command, { cwd, shell, network })
    : { file: command, args: [], shell, cwd, env: inheritedEnvironment() };
}

function describeExit(code: number | null, signal: string | null): string | undefined {
  if (signal !== null) return `was ended by ${signal}`;
  if (code === 0) return undefined;
  // A shell and a sandbox both report a signal in this way.
  const [name] = Object.entries(constants.signals).find(([, number]) => 128 + number === code)
    ?? [];
  return `exited with code ${String(code)}${name === undefined ? '' : `, as after ${name}`}`;
}

import { type ChildProcess, spawn, type StdioOptions } from 'node:child_process';
import { PassThrough, Readable, type Writable } from 'node:stream';
import { raise } from '@proj/fish-core/problems';
import { setTimeoutAfterInput } from '../timer.js';
import { HAS_PROCESS_GROUPS, killGroup, killTree } from './kill.js';

/** How a shell command is started. */
export interface SpawnOptions {
  /** The folder to run it in: the current one by default. */
  readonly cwd?: string;
  /** Ends it at once, with all that it started. */
  readonly signal?: AbortSignal;
  /** Is given what it writes to standard error, as that arrives. */
  readonly onStderr?: (text: string) => void;
}

interface Launch {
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
  private hasExited = false;

  constructor(
    command: string,
    { cwd, signal, onStderr }: SpawnOptions,
    { shell = true, inputFile }: Launch = {},
  ) {
    if (!command) raise('wrong-shape', 'expected a command');
    signal?.throwIfAborted();
    const stdio: StdioOptions = [inputFile ?? 'pipe', 'pipe', 'pipe'];
    this.child = spawn(command, { cwd, shell, stdio, detached: HAS_PROCESS_GROUPS });
    this.stdin = this.child.stdin ?? new PassThrough();
    this.stdout = this.child.stdout ?? Readable.from([]);
    // A command may exit without reading its input. It is judged by what it printed.
    this.stdin.on('error', () => undefined);
    this.child.stderr?.setEncoding('utf8').on('data', (text: string) => {
      this.stderr = (this.stderr + text).slice(-KEPT_STDERR_LENGTH);
      onStderr?.(text);
    });

    const kill = (): void => {
      this.kill();
    };
    signal?.addEventListener('abort', kill);
    if (running.add(this).size === 1) process.on('exit', killAll);
    this.ended = this.waitForEnd().finally(() => {
      for (const stream of this.child.stdio) stream?.destroy();
      signal?.removeEventListener('abort', kill);
      running.delete(this);
      if (running.size === 0) process.off('exit', killAll);
    });
  }

  get exitCode(): number | null {
    return this.child.exitCode;
  }

  /** Ends it, with all that it started. */
  kill(): void {
    if (this.hasExited || this.child.pid === undefined) return;
    this.hasExited = true;
    killTree(this.child.pid);
  }

  private waitForEnd(): Promise<string | undefined> {
    const { child } = this;
    return new Promise((resolve) => {
      child.on('error', ({ message }) => {
        resolve(`could not be started: ${message}`);
      });
      child.on('exit', (code, signal) => {
        this.hasExited = true;
        if (child.pid !== undefined) killGroup(child.pid);
        const finish = (): void => {
          cancelTimer();
          resolve(describeExit(code, signal));
        };
        // A process in the background that has left the group may hold the pipes open for ever.
        const cancelTimer = setTimeoutAfterInput(DRAIN_MILLISECONDS, finish);
        child.on('close', finish);
      });
    });
  }
}

function describeExit(code: number | null, signal: string | null): string | undefined {
  if (signal !== null) return `was ended by ${signal}`;
  return code === 0 ? undefined : `exited with code ${String(code)}`;
}

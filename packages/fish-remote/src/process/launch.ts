import { type ChildProcess, spawn } from 'node:child_process';
import { closeSync } from 'node:fs';
import { Socket } from 'node:net';
import { PassThrough, Readable, type Writable } from 'node:stream';
import { HAS_PROCESS_GROUPS } from './kill.js';
import { openPipe } from './pipes.js';

/** What to start, in the terms of Node's `spawn`. */
export interface Launch {
  /** The program, or with `shell` a shell command. */
  readonly file: string;
  /** Its arguments. */
  readonly args: readonly string[];
  /** Whether a shell reads `file`. */
  readonly shell: boolean;
  /** The folder to start it in. */
  readonly cwd?: string;
  /** All of its environment. */
  readonly env: NodeJS.ProcessEnv;
}

export interface Launched {
  readonly child: ChildProcess;
  readonly stdin: Writable;
  readonly stdout: Readable;
  readonly stderr: Readable;
}

/** Starts a program in a process group of its own. `inputFile` takes the place of `stdin`. */
export function launch({ file, args, ...options }: Launch, inputFile?: number): Launched {
  const [input, output, errors] = [
    inputFile === undefined ? openPipe() : undefined,
    openPipe(),
    openPipe(),
  ];
  const theirEnds = [input?.reader, output?.writer, errors?.writer];
  const stdin = input && new Socket({ fd: input.writer, readable: false });
  const stdout = output && new Socket({ fd: output.reader, writable: false });
  const stderr = errors && new Socket({ fd: errors.reader, writable: false });
  try {
    const child = spawn(file, args, {
      ...options,
      stdio: [inputFile ?? theirEnds[0] ?? 'pipe', theirEnds[1] ?? 'pipe', theirEnds[2] ?? 'pipe'],
      detached: HAS_PROCESS_GROUPS,
    });
    return {
      child,
      stdin: stdin ?? child.stdin ?? new PassThrough(),
      stdout: stdout ?? child.stdout ?? Readable.from([]),
      stderr: stderr ?? child.stderr ?? Readable.from([]),
    };
  } catch (error) {
    for (const stream of [stdin, stdout, stderr]) stream?.destroy();
    throw error;
  } finally {
    for (const end of theirEnds) if (end !== undefined) closeSync(end);
  }
}

import { type ChildProcess, spawn } from 'node:child_process';

export interface Finished {
  readonly stdout: Buffer;
  /** Only the end of it. */
  readonly stderr: string;
  /** How it went wrong, unless it exited with 0. */
  readonly failure: string | undefined;
}

const MAX_STDOUT_BYTES = 16 * 2 ** 20;
const KEPT_STDERR_LENGTH = 4096;
const HAS_PROCESS_GROUPS = process.platform !== 'win32';

/** Runs other people's shell commands, and leaves none of their processes behind. */
export class Subprocesses {
  private readonly running = new Set<ChildProcess>();

  constructor() {
    process.once('exit', () => {
      this.running.forEach(killTree);
    });
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
      process.once(signal, () => {
        this.running.forEach(killTree);
        process.kill(process.pid, signal);
      });
    }
  }

  run(command: string, input: Buffer, seconds: number): Promise<Finished> {
    // In a process group of its own, whatever the command starts can be ended with it.
    const child = spawn(command, { shell: true, detached: HAS_PROCESS_GROUPS });
    this.running.add(child);
    const stdout: Buffer[] = [];
    let stdoutBytes = 0;
    let stderr = '';

    return new Promise((resolve) => {
      const finish = (failure: string | undefined): void => {
        if (!this.running.delete(child)) return;
        clearTimeout(timer);
        killTree(child);
        for (const stream of child.stdio) stream?.destroy();
        resolve({ stdout: Buffer.concat(stdout), stderr, failure });
      };
      const timer = setTimeout(finish, seconds * 1000, `ran past the time limit of ${seconds} s`);

      child.on('error', (error) => {
        finish(`could not be started: ${error.message}`);
      });
      // A process left in the background would hold the pipes open.
      child.on('exit', () => {
        killTree(child);
      });
      child.on('close', (code, signal) => {
        if (signal) finish(`was ended by ${signal}`);
        else finish(code === 0 ? undefined : `exited with code ${code ?? 'unknown'}`);
      });
      child.stdout.on('data', (chunk: Buffer) => {
        stdoutBytes += chunk.length;
        if (stdoutBytes > MAX_STDOUT_BYTES) finish('printed more than the limit of 16 MiB');
        else stdout.push(chunk);
      });
      child.stderr.setEncoding('utf8').on('data', (text: string) => {
        stderr = (stderr + text).slice(-KEPT_STDERR_LENGTH);
      });
      // A command may exit without reading its input; it is judged by what it printed.
      child.stdin.on('error', () => undefined).end(input);
    });
  }
}

function killTree(child: ChildProcess): void {
  try {
    if (HAS_PROCESS_GROUPS && child.pid !== undefined) process.kill(-child.pid, 'SIGKILL');
    else child.kill('SIGKILL');
  } catch {
    // It has already ended.
  }
}

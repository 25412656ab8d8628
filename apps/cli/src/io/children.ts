import { type ChildProcessWithoutNullStreams as Process, spawn } from 'node:child_process';
import { beforeDying } from './signals.js';

export interface Child {
  readonly process: Process;
  /** The end of what it has written to standard error. */
  readonly stderr: () => string;
  /** Ends it, with all that it started. */
  readonly stop: () => void;
}

const KEPT_STDERR_LENGTH = 4096;
const HAS_PROCESS_GROUPS = process.platform !== 'win32';

/** Starts other people's shell commands, and leaves none of their processes behind. */
export class Children {
  private readonly running = new Set<() => void>();

  /** `lastWords` runs when a signal such as Ctrl-C is about to end this process. */
  constructor(lastWords?: () => void) {
    const stopAll = (): void => {
      for (const stop of this.running) stop();
    };
    process.once('exit', stopAll);
    beforeDying(() => {
      stopAll();
      lastWords?.();
    });
  }

  start(command: string): Child {
    // In a process group of its own, whatever the command starts can be ended with it.
    const child = spawn(command, { shell: true, detached: HAS_PROCESS_GROUPS });
    const stop = (): void => {
      if (!this.running.delete(stop)) return;
      killTree(child);
      for (const stream of child.stdio) stream?.destroy();
    };
    this.running.add(stop);

    let stderr = '';
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      stderr = (stderr + text).slice(-KEPT_STDERR_LENGTH);
    });
    child.on('error', ({ message }) => {
      stderr = message;
    });
    // A process left in the background would hold the pipes open.
    child.on('exit', () => {
      killTree(child);
    });
    // A command may exit without reading its input; it is judged by what it printed.
    child.stdin.on('error', () => undefined);
    return { process: child, stderr: () => stderr, stop };
  }
}

function killTree(child: Process): void {
  try {
    if (HAS_PROCESS_GROUPS && child.pid !== undefined) process.kill(-child.pid, 'SIGKILL');
    else child.kill('SIGKILL');
  } catch {
    // It has already ended.
  }
}

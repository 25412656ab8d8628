import type { Child } from './children.js';

export interface Finished {
  readonly stdout: Buffer;
  /** Only the end of it. */
  readonly stderr: string;
  /** How it went wrong, unless it exited with 0. */
  readonly failure: string | undefined;
}

const MAX_STDOUT_BYTES = 16 * 2 ** 20;

/** Gives a command its whole input, and waits at most this long for it to end. */
export function runToEnd(child: Child, input: Buffer, seconds: number): Promise<Finished> {
  const stdout: Buffer[] = [];
  let stdoutBytes = 0;

  return new Promise((resolve) => {
    const finish = (failure: string | undefined): void => {
      clearTimeout(timer);
      child.stop();
      resolve({ stdout: Buffer.concat(stdout), stderr: child.stderr(), failure });
    };
    const timer = setTimeout(finish, seconds * 1000, `ran past the time limit of ${seconds} s`);

    child.process.on('error', (error) => {
      finish(`could not be started: ${error.message}`);
    });
    child.process.on('close', (code, signal) => {
      if (signal) finish(`was ended by ${signal}`);
      else finish(code === 0 ? undefined : `exited with code ${code ?? 'unknown'}`);
    });
    child.process.stdout.on('data', (chunk: Buffer) => {
      stdoutBytes += chunk.length;
      if (stdoutBytes > MAX_STDOUT_BYTES) finish('printed more than the limit of 16 MiB');
      else stdout.push(chunk);
    });
    child.process.stdin.end(input);
  });
}

import type { Child } from './children.js';

interface Mishap {
  readonly kind: 'crashed' | 'timed-out' | 'bad-output';
  readonly message: string;
}

export interface Finished {
  readonly stdout: Buffer;
  /** Only the end of it. */
  readonly stderr: string;
  /** How it went wrong, unless it exited with 0. */
  readonly failure?: Mishap;
  readonly exitCode: number | null;
}

const MAX_STDOUT_BYTES = 16 * 2 ** 20;

/** Gives a command its whole input, and waits at most this long for it to end. */
export function runToEnd(child: Child, input: Buffer, seconds: number): Promise<Finished> {
  const stdout: Buffer[] = [];
  let stdoutBytes = 0;

  return new Promise((resolve) => {
    const finish = (failure?: Mishap): void => {
      clearTimeout(timer);
      child.stop();
      resolve({
        stdout: Buffer.concat(stdout),
        stderr: child.stderr(),
        failure,
        exitCode: child.process.exitCode,
      });
    };
    const fail = (kind: Mishap['kind'], what: string): void => {
      finish({ kind, message: `the command ${what}` });
    };
    const timer = setTimeout(
      fail,
      seconds * 1000,
      'timed-out',
      `ran past the time limit of ${seconds} s`,
    );

    child.process.on('error', (error) => {
      fail('crashed', `could not be started: ${error.message}`);
    });
    child.process.on('close', (code, signal) => {
      if (signal) fail('crashed', `was ended by ${signal}`);
      else if (code !== 0) fail('crashed', `exited with code ${code ?? 'unknown'}`);
      else finish();
    });
    child.process.stdout.on('data', (chunk: Buffer) => {
      stdoutBytes += chunk.length;
      if (stdoutBytes > MAX_STDOUT_BYTES) {
        fail('bad-output', 'printed more than the limit of 16 MiB');
      } else stdout.push(chunk);
    });
    child.process.stdin.end(input);
  });
}

import { unwrap } from '@proj/common/fish';
import type { Action, Position } from '@proj/fish-core';
import type { SingleGameParticipant } from '@proj/fish-referee';
import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { OwnSpec } from './argument.js';
import type { Request, Response } from './thread.js';

/**
 * Threads that all our own players share, so that there are only as many as there are seats in play.
 * Each stays warm between games, and is ended if it overruns.
 */
export class ThreadPool {
  private readonly idle: Worker[] = [];

  /** A participant with a thread to itself, until it is closed. */
  async take(spec: OwnSpec, seed: number): Promise<SingleGameParticipant> {
    const worker = this.idle.pop() ?? startThread(spec);
    // It keeps the process alive only while an answer is awaited.
    worker.unref();
    let isAlive = true;
    const ask = async (request: Request, signal?: AbortSignal): Promise<unknown> => {
      worker.postMessage(request);
      const messages = await once(worker, 'message', { signal }).catch((error: unknown) => {
        isAlive = false;
        void worker.terminate();
        throw error;
      });
      return unwrap(messages[0] as Response);
    };

    await ask({ kind: 'begin', spec, seed });
    return {
      playingWith: async (opponents, signal) => {
        if (spec.kind === 'js') await ask({ kind: 'playingWith', opponents }, signal);
      },
      place: (state, signal) => ask({ kind: 'place', state }, signal) as Promise<Position>,
      move: (state, _, signal) => ask({ kind: 'move', state }, signal) as Promise<Action>,
      close: () => isAlive && this.idle.push(worker),
    };
  }
}

function startThread({ kind }: OwnSpec): Worker {
  const worker = new Worker(join(__dirname, 'player-thread.cjs'), { stdout: kind === 'js' });
  if (kind !== 'js') return worker;
  // Standard output carries the protocol, so what a module prints goes beside its errors.
  worker.stdout.pipe(process.stderr);
  worker.on('exit', (code) => {
    // Only an unanswered request listens for errors.
    if (worker.listenerCount('error') > 0) {
      worker.emit('error', new Error(`the module exited with code ${code}`));
    }
  });
  return worker;
}

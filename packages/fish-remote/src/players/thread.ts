import { raise, unwrap } from '@proj/common/fish';
import { type Action, FishError, type Position, type Result } from '@proj/fish-core';
import { Forfeit, type SingleGameParticipant } from '@proj/fish-referee';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { describeModuleError } from './module-error.js';
import type { Request, Seat } from './worker.js';

const IDLE_MILLISECONDS = 5000;

/** A worker thread, which stays warm for a while between games. It never keeps an idle process alive. */
export class Thread {
  private static readonly idle: Thread[] = [];
  private readonly worker = new Worker(join(__dirname, 'player-thread.cjs'), { execArgv: [] });
  private asker:
    | { resolve: (result: Result<unknown>) => void; reject: (cause: unknown) => void }
    | undefined;
  private failure: { readonly cause: unknown } | undefined;
  private idleTimer: NodeJS.Timeout | undefined;

  static take(): Thread {
    for (let thread; (thread = Thread.idle.pop());) {
      clearTimeout(thread.idleTimer);
      if (!thread.failure) return thread;
    }
    return new Thread();
  }

  private constructor() {
    this.worker
      .on('message', (result: Result<unknown>) => this.asker?.resolve(result))
      .on('error', (error) => this.end(error))
      .on('exit', (code) => this.end(new Error(`the module exited with code ${code}`)))
      .unref();
  }

  /** One request at a time. Only ending the thread stops its work, so that is what an abort does. */
  async ask(request: Request, signal?: AbortSignal): Promise<unknown> {
    const abort = (): void => this.end(signal?.reason);
    if (signal?.aborted) abort();
    if (this.failure) throw this.failure.cause;
    signal?.addEventListener('abort', abort);
    this.worker.ref();
    try {
      this.worker.postMessage(request);
      return unwrap(await new Promise((resolve, reject) => (this.asker = { resolve, reject })));
    } finally {
      this.asker = undefined;
      this.worker.unref();
      signal?.removeEventListener('abort', abort);
    }
  }

  /** Leaves the thread for another game, unless it is still at work. */
  release(): void {
    const end = (): void => this.end(new Error('the player was closed'));
    if (this.asker) end();
    if (this.failure) return;
    this.idleTimer = setTimeout(end, IDLE_MILLISECONDS).unref();
    Thread.idle.push(this);
  }

  private end(cause: unknown): void {
    this.failure ??= { cause };
    this.asker?.reject(this.failure.cause);
    void this.worker.terminate();
  }
}

/** A participant with a thread to itself, until it is closed. */
export async function startInThread(
  seat: Seat,
  signal?: AbortSignal,
): Promise<SingleGameParticipant> {
  signal?.throwIfAborted();
  const { spec } = seat;
  let thread: Thread | undefined = Thread.take();
  const close = (): void => {
    thread?.release();
    thread = undefined;
  };
  const ask = async (request: Request, signal?: AbortSignal): Promise<unknown> => {
    if (!thread) throw new Forfeit('disconnected', 'the player was closed');
    return thread.ask(request, signal).catch((error: unknown) => {
      if (spec.kind !== 'js' || error instanceof FishError || signal?.aborted) throw error;
      const message = describeModuleError(error, spec.file);
      throw request.kind === 'begin'
        ? raise('does-not-start', message)
        : new Forfeit('error', message);
    });
  };

  await ask({ kind: 'begin', ...seat }, signal).catch((error: unknown) => {
    close();
    throw error;
  });
  return {
    name: spec.kind,
    playingWith: async (opponents, signal) => {
      if (spec.kind === 'js') await ask({ kind: 'playingWith', opponents }, signal);
    },
    // The referee checks what comes back.
    place: (state, signal) => ask({ kind: 'place', state }, signal) as Promise<Position>,
    move: (state, _, signal) => ask({ kind: 'move', state }, signal) as Promise<Action>,
    close,
  };
}

import type { Action, Position } from '@proj/fish-core';
import type { Participant } from '@proj/fish-referee';
import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { StrategySpec } from '../players.js';
import type { Contender } from './contender.js';
import type { Request } from './thread.js';

/** One of our players, in a thread that stays warm between games and is ended if it overruns. */
export class ThreadContender implements Contender {
  private readonly spec: StrategySpec;
  private worker: Worker | undefined;

  constructor(spec: StrategySpec) {
    this.spec = spec;
  }

  async enter(seed: number): Promise<Participant> {
    await this.ask({ kind: 'begin', spec: this.spec, seed });
    // The referee checks every reply, whatever its type claims.
    return {
      place: (state, signal) => this.ask({ kind: 'place', state }, signal) as Promise<Position>,
      move: (state, _, signal) => this.ask({ kind: 'move', state }, signal) as Promise<Action>,
    };
  }

  leave(): Promise<void> {
    this.worker?.unref();
    return Promise.resolve();
  }

  private async ask(request: Request, signal?: AbortSignal): Promise<unknown> {
    const worker = this.worker ??= new Worker(join(__dirname, 'arena-thread.cjs'));
    worker.postMessage(request);
    try {
      const replies: unknown[] = await once(worker, 'message', { signal });
      return replies[0];
    } catch (error) {
      this.worker = undefined;
      void worker.terminate();
      throw error;
    }
  }
}

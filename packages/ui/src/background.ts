import { type Remote, wrap } from 'comlink';
import { LoadError } from './message.js';

interface Helper<Jobs> {
  readonly worker: Worker;
  readonly jobs: Remote<Jobs>;
}

/** Runs jobs in workers. A search cannot read messages, so aborting a job ends its worker. */
export class Background<Jobs> {
  private readonly spawn: () => Worker;
  private readonly idle: Helper<Jobs>[] = [];

  constructor(spawn: () => Worker) {
    this.spawn = spawn;
  }

  async run<T>(job: (jobs: Remote<Jobs>) => Promise<T>, signal?: AbortSignal): Promise<T> {
    signal?.throwIfAborted();
    const helper = this.idle.pop() ?? this.hire();
    const listening = new AbortController();
    const interruption = new Promise<never>((_, reject) => {
      const stop = (error: Error) => (): void => {
        helper.worker.terminate();
        reject(error);
      };
      signal?.addEventListener('abort', stop(new Error('cancelled')), listening);
      helper.worker.addEventListener('error', stop(new LoadError()), listening);
    });
    try {
      const result = await Promise.race([job(helper.jobs), interruption]);
      this.idle.push(helper);
      return result;
    } catch (error) {
      helper.worker.terminate();
      throw error;
    } finally {
      listening.abort();
    }
  }

  private hire(): Helper<Jobs> {
    const worker = this.spawn();
    return { worker, jobs: wrap<Jobs>(worker) };
  }
}

import { type Remote, wrap } from 'comlink';
import { LoadError } from './message.js';

interface Member<Jobs> {
  readonly worker: Worker;
  readonly jobs: Remote<Jobs>;
}

/** Runs jobs in workers. A search cannot read messages, so aborting a job ends its worker. */
export class WorkerPool<Jobs> {
  private readonly spawn: () => Worker;
  private readonly idle: Member<Jobs>[] = [];

  constructor(spawn: () => Worker) {
    this.spawn = spawn;
  }

  async run<T>(job: (jobs: Remote<Jobs>) => Promise<T>, signal?: AbortSignal): Promise<T> {
    signal?.throwIfAborted();
    const member = this.idle.pop() ?? this.addMember();
    const listening = new AbortController();
    const interruption = new Promise<never>((_, reject) => {
      const stop = (error: Error) => (): void => {
        member.worker.terminate();
        reject(error);
      };
      signal?.addEventListener('abort', stop(new Error('cancelled')), listening);
      member.worker.addEventListener('error', stop(new LoadError()), listening);
    });
    try {
      const result = await Promise.race([job(member.jobs), interruption]);
      this.idle.push(member);
      return result;
    } catch (error) {
      member.worker.terminate();
      throw error;
    } finally {
      listening.abort();
    }
  }

  private addMember(): Member<Jobs> {
    const worker = this.spawn();
    return { worker, jobs: wrap<Jobs>(worker) };
  }
}

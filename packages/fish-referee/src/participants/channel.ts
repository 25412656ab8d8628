import type { Fault } from '@proj/fish-core';
import { LONGEST_BUSY_MILLISECONDS, nextTurn } from './event-loop.js';
import { faultOf } from './fault.js';
import { wasSuspendedSince, watchForSuspension } from './suspension.js';
import { setFairTimeout } from './time-limit.js';

export type Answer<T> =
  | { readonly kind: 'reply'; readonly value: T }
  | { readonly kind: 'fault'; readonly fault: Fault }
  /** The channel was closed first. */
  | { readonly kind: 'closed' };

const CLOSED = { kind: 'closed' } as const;

/** The way to one participant. A call over it always ends, and never throws. */
export class Channel {
  private readonly controller = new AbortController();
  private readonly timeLimit: number;
  /** The milliseconds for which the participant has held the thread since it was last free. */
  private busy = 0;
  private cancelWait: (() => void) | undefined;

  constructor(timeLimit: number | undefined) {
    this.timeLimit = timeLimit ?? Infinity;
    if (timeLimit !== undefined) watchForSuspension();
  }

  /**
   * A reply that is given at once comes back at once, and not as a promise. `read` runs under the
   * same guard as the call, because a reply's getters may throw.
   */
  call<T>(
    ask: (signal: AbortSignal) => unknown,
    read: (reply: unknown) => T,
  ): Answer<T> | Promise<Answer<T>> {
    if (this.busy > LONGEST_BUSY_MILLISECONDS) {
      this.busy = 0;
      return nextTurn().then(() => this.call(ask, read));
    }
    if (this.isClosed()) return CLOSED;

    const start = performance.now();
    try {
      const reply = ask(this.controller.signal);
      // What the participant spent before it returned was all its own time.
      const spent = performance.now() - start;
      this.busy += spent;
      if (spent > this.timeLimit) return this.afterOverrun(Promise.resolve(reply), start, read);
      if (isThenable(reply)) return this.waitFor(reply, this.timeLimit - spent, read);
      return this.isClosed() ? CLOSED : { kind: 'reply', value: read(reply) };
    } catch (thrown) {
      return this.isClosed() ? CLOSED : { kind: 'fault', fault: faultOf(thrown) };
    }
  }

  /** A call whose reply does not matter. Resolves to the fault, if there was one. */
  async tell(say: (signal: AbortSignal) => unknown): Promise<Fault | undefined> {
    const answer = await this.call(say, () => undefined);
    return answer.kind === 'fault' ? answer.fault : undefined;
  }

  close(): void {
    this.cancelWait?.();
    this.controller.abort();
  }

  /** The call held the thread past the limit. That is its fault, unless the process was stopped. */
  private async afterOverrun<T>(
    reply: Promise<unknown>,
    start: number,
    read: (reply: unknown) => T,
  ): Promise<Answer<T>> {
    reply.catch(() => undefined);
    if (await wasSuspendedSince(start)) return this.waitFor(reply, this.timeLimit, read);
    return this.isClosed() ? CLOSED : this.timeout();
  }

  private waitFor<T>(
    reply: PromiseLike<unknown>,
    left: number,
    read: (reply: unknown) => T,
  ): Promise<Answer<T>> {
    return new Promise((resolve) => {
      let stopTimer: (() => void) | undefined;
      const settle = (answer: Answer<T>): void => {
        stopTimer?.();
        resolve(answer);
      };
      Promise.resolve(reply).then((value) => settle({ kind: 'reply', value: read(value) })).catch((
        thrown: unknown,
      ) => settle({ kind: 'fault', fault: faultOf(thrown) }));
      this.cancelWait = () => settle(CLOSED);

      if (this.isClosed()) settle(CLOSED);
      else if (left < Infinity) {
        stopTimer = setFairTimeout(left, () => settle(this.timeout()));
      }
    });
  }

  private isClosed(): boolean {
    return this.controller.signal.aborted;
  }

  private timeout(): Answer<never> {
    return {
      kind: 'fault',
      fault: { reason: 'timeout', message: `no reply within ${this.timeLimit} ms` },
    };
  }
}

function isThenable(value: unknown): value is PromiseLike<unknown> {
  return typeof value === 'object' && value !== null && 'then' in value
    && typeof value.then === 'function';
}

/** Runs `work`, and closes the channels if the signal aborts meanwhile. */
export async function closingOnAbort<T>(
  channels: readonly Channel[],
  signal: AbortSignal | undefined,
  work: () => Promise<T>,
): Promise<T> {
  const close = (): void => {
    for (const channel of channels) channel.close();
  };
  if (signal?.aborted) close();
  signal?.addEventListener('abort', close);
  try {
    return await work();
  } finally {
    signal?.removeEventListener('abort', close);
  }
}

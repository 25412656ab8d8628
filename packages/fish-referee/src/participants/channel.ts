import { type Fault, faultOf } from './fault.js';
import { setFairTimeout } from './time-limit.js';

export type Answer<T> =
  | { readonly kind: 'reply'; readonly value: T }
  | { readonly kind: 'fault'; readonly fault: Fault }
  /** The channel was closed first. */
  | { readonly kind: 'closed' };

const CLOSED = { kind: 'closed' } as const;
const LONGEST_BUSY_SPELL = 20;

/** The way to one participant. A call over it always ends, and never throws. */
export class Channel {
  private readonly controller = new AbortController();
  private readonly timeLimit: number | undefined;
  /** The milliseconds for which the participant has held the thread since it was last free. */
  private busy = 0;
  private hangUp: (() => void) | undefined;

  constructor(timeLimit: number | undefined) {
    this.timeLimit = timeLimit;
  }

  /**
   * A reply that is given at once comes back at once, and not as a promise. `read` runs under the
   * same guard as the call, because a reply's getters may throw.
   */
  call<T>(
    ask: (signal: AbortSignal) => unknown,
    read: (reply: unknown) => T,
  ): Answer<T> | Promise<Answer<T>> {
    if (this.busy > LONGEST_BUSY_SPELL) {
      // Replies that come at once would otherwise keep timers and input, and so an abort, waiting.
      this.busy = 0;
      return new Promise((resolve) => setTimeout(resolve, 0)).then(() => this.call(ask, read));
    }
    if (this.isClosed()) return CLOSED;

    const start = performance.now();
    try {
      const reply = ask(this.controller.signal);
      // What the participant spent before it returned was all its own time.
      const spent = performance.now() - start;
      this.busy += spent;
      const left = (this.timeLimit ?? Infinity) - spent;
      if (isThenable(reply)) return this.waitFor(reply, left, read);
      if (this.isClosed()) return CLOSED;
      return left < 0 ? this.timeout() : { kind: 'reply', value: read(reply) };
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
    this.hangUp?.();
    this.controller.abort();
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
      Promise.resolve(reply).then((value) => {
        settle({ kind: 'reply', value: read(value) });
      }).catch((thrown: unknown) => {
        settle({ kind: 'fault', fault: faultOf(thrown) });
      });
      this.hangUp = () => {
        settle(CLOSED);
      };

      if (this.isClosed()) settle(CLOSED);
      else if (left < 0) settle(this.timeout());
      else if (left < Infinity) {
        stopTimer = setFairTimeout(left, () => {
          settle(this.timeout());
        });
      }
    });
  }

  private isClosed(): boolean {
    return this.controller.signal.aborted;
  }

  private timeout(): Answer<never> {
    return {
      kind: 'fault',
      fault: { reason: 'timeout', message: `no reply within ${this.timeLimit ?? 0} ms` },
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

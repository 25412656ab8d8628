import { type Fault, faultOf } from './fault.js';
import { afterWaiting } from './patience.js';

export type Answer<T> =
  | { readonly kind: 'reply'; readonly value: T }
  | { readonly kind: 'fault'; readonly fault: Fault }
  /** The line was closed first. */
  | { readonly kind: 'closed' };

const LONGEST_BUSY_SPELL = 20;

/** The way to one participant. A call over it always ends, and never throws. */
export class Line {
  private readonly controller = new AbortController();
  private readonly timeLimit: number | undefined;
  /** The milliseconds for which the participant has held the thread since it was last free. */
  private busy = 0;
  private hangUp: (() => void) | undefined;

  constructor(timeLimit: number | undefined) {
    this.timeLimit = timeLimit;
  }

  /** `read` runs under the same guard as the call, because a reply's getters may throw. */
  async call<T>(
    ask: (signal: AbortSignal) => unknown,
    read: (reply: unknown) => T,
  ): Promise<Answer<T>> {
    if (this.busy > LONGEST_BUSY_SPELL) {
      // Replies that come at once would otherwise keep timers and input, and so an abort, waiting.
      this.busy = 0;
      await new Promise((resolve) => setTimeout(resolve, 0));
    }
    const { timeLimit, controller: { signal } } = this;
    return new Promise((resolve) => {
      let stopTimer: (() => void) | undefined;
      const settle = (answer: Answer<T>): void => {
        stopTimer?.();
        resolve(answer);
      };
      const fail = (thrown: unknown): void => {
        settle({ kind: 'fault', fault: faultOf(thrown) });
      };
      const timeOut = (): void => {
        settle({
          kind: 'fault',
          fault: { reason: 'timeout', message: `no reply within ${timeLimit ?? 0} ms` },
        });
      };
      this.hangUp = () => {
        settle({ kind: 'closed' });
      };
      if (signal.aborted) {
        this.hangUp();
        return;
      }

      const start = performance.now();
      new Promise((reply) => {
        reply(ask(signal));
      }).then((reply) => {
        settle({ kind: 'reply', value: read(reply) });
      }).catch(fail);
      // What the participant spent before it returned was all its own time.
      const spent = performance.now() - start;
      this.busy += spent;
      if (timeLimit === undefined) return;
      const left = timeLimit - spent;
      if (left < 0) timeOut();
      else stopTimer = afterWaiting(left, timeOut);
      if (this.controller.signal.aborted) stopTimer?.();
    });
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
}

/** Runs `work`, and closes the lines if the signal aborts meanwhile. */
export async function closingOnAbort<T>(
  lines: readonly Line[],
  signal: AbortSignal | undefined,
  work: () => Promise<T>,
): Promise<T> {
  const close = (): void => {
    for (const line of lines) line.close();
  };
  if (signal?.aborted) close();
  signal?.addEventListener('abort', close);
  try {
    return await work();
  } finally {
    signal?.removeEventListener('abort', close);
  }
}

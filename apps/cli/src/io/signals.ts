import { setMaxListeners } from 'node:events';

const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/**
 * Runs `work` with a signal that aborts at Ctrl-C or its like. The work may then tidy up and report,
 * and after that the process dies of what it was sent. The signal also aborts when the work is over,
 * to end whatever it left running.
 */
export async function interruptible(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
  const controller = new AbortController();
  // Every child process listens, and there may be many.
  setMaxListeners(0, controller.signal);
  let received: NodeJS.Signals | undefined;
  const interrupt = (signal: NodeJS.Signals): void => {
    received = signal;
    controller.abort();
  };
  for (const signal of ENDING_SIGNALS) process.once(signal, interrupt);
  try {
    await work(controller.signal);
  } finally {
    controller.abort();
    for (const signal of ENDING_SIGNALS) process.off(signal, interrupt);
    if (received) process.kill(process.pid, received);
  }
}

const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Lets `tidy` run when a signal such as Ctrl-C comes, and then dies of that signal. */
export function beforeDying(tidy: () => void | Promise<void>): void {
  for (const signal of ENDING_SIGNALS) {
    process.once(signal, () => {
      const die = (): boolean => process.kill(process.pid, signal);
      const tidying = tidy();
      if (tidying) void tidying.then(die, die);
      else die();
    });
  }
}

// The page's time, under a test's control, so that no test waits for it or races it.

/** Runs in the page. Rods slide quickly, and the pauses that let a person look are skipped or held. */
export function installClock(holdsPauses) {
  const clock = window.testClock = { speed: 50, held: new Map() };
  const realNow = performance.now.bind(performance);
  let [time, read] = [0, realNow()];
  performance.now = () => {
    const before = read;
    read = realNow();
    return time += clock.speed * (read - before);
  };

  const { setTimeout, clearTimeout } = window;
  window.setTimeout = (run, delay, ...args) => {
    const isPause = delay > 500;
    if (!isPause || !holdsPauses) return setTimeout(run, isPause ? 0 : delay, ...args);
    const id = setTimeout(() => undefined);
    clock.held.set(id, run);
    return id;
  };
  window.clearTimeout = (id) => clock.held.delete(id) || clearTimeout(id);
  // The second half of a double click is never too late.
  AbortSignal.timeout = () => new AbortController().signal;
}

export const stopRods = (page) => page.evaluate(() => window.testClock.speed = 0);

export const inPause = (page) => page.waitForFunction(() => window.testClock.held.size > 0);

/** Waits for a pause that is held, and ends it. */
export async function endPause(page) {
  await inPause(page);
  await page.evaluate(() => {
    for (const [id, run] of [...window.testClock.held]) {
      clearTimeout(id);
      run();
    }
  });
}

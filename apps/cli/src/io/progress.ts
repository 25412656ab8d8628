import { isatty } from 'node:tty';

const STDERR = 2;
const WIDTH = 30;
const CLEAR_LINE = '\r\u001b[K';

/** Replaces the last line on standard error, if that is a terminal. */
export function showStatus(text: string): void {
  if (isatty(STDERR)) process.stderr.write(CLEAR_LINE + text);
}

export function showProgress(done: number, total: number, unit: string): void {
  const bar = '#'.repeat(Math.floor(WIDTH * done / total)).padEnd(WIDTH, '-');
  showStatus(`[${bar}] ${done} of ${total} ${unit}`);
}

export function clearProgress(): void {
  showStatus('');
}

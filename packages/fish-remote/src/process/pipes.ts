import { execFileSync } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** The file descriptors of a pipe's two ends. */
export interface Pipe {
  readonly reader: number;
  readonly writer: number;
}

/** Making pipes costs a process, so several are made at once. */
const BATCH = 32;

const spare: Pipe[] = [];

/**
 * Returns a real pipe. Node's own are sockets, which Linux does not let a program open by a name
 * such as `/dev/stdout`. There is none on other systems, or if none can be made, as on a full disk.
 */
export function openPipe(): Pipe | undefined {
  try {
    if (spare.length === 0 && process.platform === 'linux') makePipes();
  } catch {
    // The caller uses Node's own.
  }
  return spare.pop();
}

function makePipes(): void {
  const folder = mkdtempSync(join(tmpdir(), 'fish-pipes-'));
  try {
    const paths = Array.from({ length: BATCH }, (_, index) => join(folder, String(index)));
    // The folder is ours alone, and a command may switch to another user.
    execFileSync('mkfifo', ['-m', '666', ...paths], { stdio: 'ignore' });
    for (const path of paths) {
      // Opening one end would otherwise wait for the other.
      const both = openSync(path, 'r+');
      spare.push({ reader: openSync(path, 'r'), writer: openSync(path, 'w') });
      closeSync(both);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}

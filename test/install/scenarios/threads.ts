import { runMatch } from '@proj/fish-remote';
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** The scripts of the threads and of a module's process are files of their own in the package. */
export default async function playInThreads(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'proj-'));
  const cheat = join(folder, 'cheat.mjs');
  writeFileSync(cheat, 'export default { place: () => [99, 99], move: () => false };');
  const reasons: string[] = [];
  await runMatch([`js:${cheat}`, 'engine:50n'], {
    games: 2,
    onForfeit: ({ reason }) => reasons.push(reason),
  });
  rmSync(folder, { recursive: true });
  assert.deepEqual(reasons, ['illegal-action', 'illegal-action']);
}

import type { Level } from '@proj/slide-geometry';
import { Notice, useTask } from '@proj/ui';
import type { VNode } from 'preact';
import { workers } from './levels.js';
import { describeLock } from './messages.js';
import type { Findings } from './worker.js';

/** Tells whoever is about to share a level if it cannot be solved. */
export function LockWarning({ level }: { readonly level: Level }): VNode | undefined {
  const task = useTask((signal) => workers.run<Findings>((jobs) => jobs.review(level), signal), [
    level,
  ]);
  const check = task.status === 'done' ? task.value.check : undefined;
  if (check?.kind !== 'checked' || check.solution.kind !== 'locked') return undefined;
  return <Notice tone='bad' text={describeLock(check.solution.rods, level).text} />;
}

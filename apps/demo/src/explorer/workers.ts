import { WorkerPool } from '@proj/ui';
import type { Jobs } from './worker.js';

export const workers = new WorkerPool<Jobs>(() =>
  new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })
);

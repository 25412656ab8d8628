import { Background } from '@proj/ui';
import type { Jobs } from './worker.js';

export const background = new Background<Jobs>(() =>
  new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })
);

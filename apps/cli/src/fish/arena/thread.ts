// The worker thread in which one of our own players thinks.
import type { State, Strategy } from '@proj/fish-core';
import { parentPort } from 'node:worker_threads';
import { strategyOf, type StrategySpec } from '../players.js';

export type Request =
  | { readonly kind: 'begin'; readonly spec: StrategySpec; readonly seed: number }
  | { readonly kind: 'place' | 'move'; readonly state: State };

let strategy: Strategy | undefined;

parentPort?.on('message', (request: Request) => {
  if (request.kind === 'begin') strategy = strategyOf(request.spec, request.seed);
  parentPort?.postMessage(
    request.kind === 'begin' ? null : strategy?.[request.kind](request.state),
  );
});

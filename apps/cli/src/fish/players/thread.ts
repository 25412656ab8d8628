// The worker thread in which one of our own players thinks.
import type { Result, State, Strategy } from '@proj/fish-core';
import { attempt } from '@proj/fish-core/problems';
import { createStrategy, type PlayerSpec } from '@proj/fish-strategy/players';
import { parentPort } from 'node:worker_threads';

export type Request =
  | { readonly kind: 'begin'; readonly spec: PlayerSpec; readonly seed: number }
  | { readonly kind: 'place' | 'move'; readonly state: State };

/** A result, because a `FishError` would lose its class and its fields on the way. */
export type Response = Result<unknown>;

let strategy: Strategy | undefined;

function answer(request: Request): unknown {
  if (request.kind !== 'begin') return strategy?.[request.kind](request.state);
  strategy = createStrategy(request.spec, { seed: request.seed, now: () => performance.now() });
  return null;
}

parentPort?.on('message', (request: Request) => {
  parentPort?.postMessage(attempt(() => answer(request)) satisfies Response);
});

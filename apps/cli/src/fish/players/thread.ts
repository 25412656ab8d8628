// The worker thread in which one of our own players, or a user's module, thinks.
import { attempt } from '@proj/common/fish';
import { type Color, type Result, type State, type Strategy, withPhase } from '@proj/fish-core';
import { createStrategy } from '@proj/fish-strategy/players';
import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { parentPort } from 'node:worker_threads';
import type { OwnSpec } from './argument.js';

export type Request = { readonly kind: 'begin'; readonly spec: OwnSpec; readonly seed: number } | {
  readonly kind: 'playingWith';
  readonly opponents: readonly Color[];
} | { readonly kind: 'place' | 'move'; readonly state: State };

/** A result, because a `FishError` would lose its class and its fields on the way. */
export type Response = Result<unknown>;

/** A module may also ask who its opponents are, which tells it how many penguins it will place. */
type Player = Strategy & { readonly playingWith?: (opponents: readonly Color[]) => unknown };

let player: Player | undefined;

async function answer(request: Request): Promise<Response> {
  if (request.kind === 'begin') {
    const { spec, seed } = request;
    player = spec.kind === 'js'
      ? await load(spec.file)
      : createStrategy(spec, { seed, now: () => performance.now() });
    return { ok: true, value: null };
  }
  const result = attempt(() =>
    request.kind === 'playingWith'
      ? player?.playingWith?.(request.opponents)
      : player?.[request.kind](
        withPhase(request.state, request.kind === 'place' ? 'placing' : 'moving'),
      )
  );
  return result.ok ? { ok: true, value: await result.value } : result;
}

async function load(file: string): Promise<Player> {
  if (!existsSync(file)) throw new Error(`there is no file ${file}`);
  const { default: exported } = await import(pathToFileURL(file).href) as {
    default?: Partial<Player>;
  };
  if (typeof exported?.place === 'function' && typeof exported.move === 'function') {
    return exported as Player;
  }
  throw new Error(`the default export of ${file} must have the functions place and move`);
}

// What a player throws is left unhandled, which ends the thread with that error.
parentPort?.on('message', (request: Request) => {
  void answer(request).then((response) => parentPort?.postMessage(response));
});

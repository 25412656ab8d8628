// The worker thread in which a built-in player, or a user's module, thinks.
import { attempt } from '@proj/common/fish';
import {
  type Color,
  type GameRecord,
  type Result,
  type State,
  type Strategy,
  withPhase,
} from '@proj/fish-core';
import type { PlayerSpec } from '@proj/fish-strategy/players';
import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { parentPort } from 'node:worker_threads';
import { ChoiceList, playToEnd } from './choices.js';

export type ThreadSpec = PlayerSpec | { readonly kind: 'js'; readonly file: string };

export interface Seat {
  readonly spec: ThreadSpec;
  readonly seed: number;
}

export type Request =
  | ({ readonly kind: 'begin' } & Seat)
  | { readonly kind: 'playingWith'; readonly opponents: readonly Color[] }
  | { readonly kind: 'place' | 'move'; readonly state: State }
  | {
    readonly kind: 'game';
    readonly record: GameRecord;
    readonly seats: readonly Seat[];
    readonly choices: SharedArrayBuffer;
  };

/** A module may also ask who its opponents are, which tells it how many penguins it will place. */
type Player = Strategy & { readonly playingWith?: (opponents: readonly Color[]) => unknown };

let player: Player | undefined;

async function answer(request: Request): Promise<Result<unknown>> {
  if (request.kind === 'begin') player = await playerOf(request);
  else if (request.kind === 'game') {
    const players = await Promise.all(request.seats.map(playerOf));
    playToEnd(request.record, players, new ChoiceList(request.choices));
  } else {
    // A result, because a `FishError` would lose its class and its fields on the way.
    const result = attempt(() =>
      request.kind === 'playingWith'
        ? player?.playingWith?.(request.opponents)
        : player?.[request.kind](
          withPhase(request.state, request.kind === 'place' ? 'placing' : 'moving'),
        )
    );
    return result.ok ? { ok: true, value: await result.value } : result;
  }
  return { ok: true, value: null };
}

async function playerOf({ spec, seed }: Seat): Promise<Player> {
  if (spec.kind === 'js') return load(spec.file);
  // Only now, because a module has no use for it, and may not see it from its sandbox.
  const { createStrategy } = await import('@proj/fish-strategy/players');
  return createStrategy(spec, { seed, now: () => performance.now() });
}

async function load(file: string): Promise<Player> {
  if (!existsSync(file)) throw new Error(`there is no file ${file}`);
  // Standard output may carry the protocol, so what a module prints goes beside its errors.
  process.stdout.write = process.stderr.write.bind(process.stderr);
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

// The worker thread in which a built-in player, or a user's module, thinks, or a turn is reviewed.
import { attempt } from '@proj/common/fish';
import {
  type Color,
  type GameRecord,
  type Result,
  type State,
  type Strategy,
  withPhase,
} from '@proj/fish-core';
import type { NodeBudget, RecordedTurn, TimeBudget } from '@proj/fish-strategy/engine';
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

/** A budget as plain data. The thread brings its own clock. */
export type ThreadBudget = NodeBudget | Omit<TimeBudget, 'now'>;

export type Request =
  | ({ readonly kind: 'begin' } & Seat)
  | { readonly kind: 'playingWith'; readonly opponents: readonly Color[] }
  | { readonly kind: 'place' | 'move'; readonly state: State }
  | { readonly kind: 'review'; readonly turn: RecordedTurn; readonly budget: ThreadBudget }
  | {
    readonly kind: 'game';
    readonly record: GameRecord;
    readonly seats: readonly Seat[];
    readonly choices: SharedArrayBuffer;
  };

/** A module may also ask who its opponents are, which tells it how many penguins it will place. */
type Player = Strategy & { readonly playingWith?: (opponents: readonly Color[]) => unknown };

const now = (): number => performance.now();

let player: Player | undefined;

async function answer(request: Request): Promise<Result<unknown>> {
  if (request.kind === 'begin') player = await playerOf(request);
  else if (request.kind === 'game') {
    const players = await Promise.all(request.seats.map(playerOf));
    playToEnd(request.record, players, new ChoiceList(request.choices));
  } else if (request.kind === 'review') {
    const { reviewTurn } = await import('@proj/fish-strategy/engine');
    const budget = { ...request.budget, now };
    // The asker has the state, and on a large board a copy for each turn would fill its memory.
    return attempt(() => ({ ...reviewTurn(request.turn, budget), state: undefined }));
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
  return createStrategy(spec, { seed, now });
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

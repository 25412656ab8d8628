import { quote } from '@proj/common';
import { raise } from '@proj/common/fish';
import type { SingleGameParticipant } from '@proj/fish-referee';
import { parsePlayerSpec } from '@proj/fish-strategy/players';
import type { ThreadSpec } from './worker.js';
import { startInThread } from './thread.js';

/**
 * Starts a built-in player such as `engine:100ms`, or a module as `js:FILE`, in a worker thread. It is
 * then free to use another core, and is ended if it runs out of time. The caller must close it, as a
 * match does. Threads are used again, so a module may keep its variables from one game to the next.
 * It rejects with a `FishError` if the text is no player, or the module does not load.
 *
 * @example
 * ```ts
 * import { playMatch } from '@proj/fish-referee';
 * import { threadPlayer } from '@proj/fish-remote';
 * import { greedyStrategy } from '@proj/fish-strategy';
 *
 * const match = await playMatch([(game) => threadPlayer('standard:1', game), greedyStrategy()], {
 *   games: 2,
 *   concurrency: 2,
 * });
 * console.log(match.players[0]?.forfeits); // => 0
 * ```
 */
export async function threadPlayer(
  player: string,
  { seed = 0, signal }: { readonly seed?: number; readonly signal?: AbortSignal } = {},
): Promise<SingleGameParticipant> {
  return startInThread({ spec: readThreadSpec(player), seed }, signal);
}

export function readThreadSpec(text: string): ThreadSpec {
  if (text.startsWith('js:')) {
    const file = text.slice('js:'.length).trim();
    return file ? { kind: 'js', file } : raise('wrong-shape', 'expected a file after js:');
  }
  const parsed = parsePlayerSpec(text);
  return parsed.ok
    ? parsed.value
    : raise(parsed.error.code, `${quote(text)}: ${parsed.error.reason}`);
}

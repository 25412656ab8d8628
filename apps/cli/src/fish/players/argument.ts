import { STRENGTHS } from '@proj/fish-strategy/engine';
import { parsePlayerSpec, type PlayerSpec } from '@proj/fish-strategy/players';
import { InvalidArgumentError } from 'commander';

export const PLAYER_HELP = `
PLAYER is one of:
  standard:N     zig-zag placement and maximin at depth N
  greedy         places on, and moves to, the richest tile that it can
  random[:SEED]  any legal choice
  engine:100ms   the engine, with any time for each turn
  engine:5000n   the engine, with so many nodes for each turn, which repeats exactly
  engine:NAME    the engine at a strength: ${STRENGTHS.join(', ')}
  js:FILE        a JavaScript module whose default export is a Strategy`;

export type OwnSpec = PlayerSpec | { readonly kind: 'js'; readonly file: string };

export function parsePlayer(text: string): PlayerSpec {
  const parsed = parsePlayerSpec(text);
  if (parsed.ok) return parsed.value;
  throw new InvalidArgumentError(`For PLAYER, ${parsed.error.message}.`);
}

/** A built-in player or a module, either of which can think in one of our threads. */
export function parseOwnPlayer(text: string): OwnSpec {
  if (!text.startsWith('js:')) return parsePlayer(text);
  const file = text.slice('js:'.length).trim();
  if (file === '') throw new InvalidArgumentError('Expected a file after js:.');
  return { kind: 'js', file };
}

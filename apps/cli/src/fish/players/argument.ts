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
  engine:NAME    the engine at a strength: ${STRENGTHS.join(', ')}`;

export function parsePlayer(text: string): PlayerSpec {
  const parsed = parsePlayerSpec(text);
  if (parsed.ok) return parsed.value;
  throw new InvalidArgumentError(`For PLAYER, ${parsed.error.message}.`);
}

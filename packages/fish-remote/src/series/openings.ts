import type { State } from '@proj/fish-core';
import type { Openings } from '@proj/fish-referee';
import { createHash } from 'node:crypto';

/**
 * The first `needed` states, and the digest of the JSON of an array of them all, which settings files
 * hold. Each is kept as text until its game, because a state takes several times the memory.
 */
export function holdOpenings(
  states: Iterable<State>,
  needed: number,
): Openings & { readonly digest: string } {
  const texts: string[] = [];
  const hash = createHash('sha256');
  for (const state of states) {
    const text = JSON.stringify(state);
    hash.update(texts.length === 0 ? '[' : ',').update(text);
    if (texts.length < needed) texts.push(text);
  }
  return {
    length: texts.length,
    at: (index) => JSON.parse(texts[index] ?? 'null') as State,
    digest: hash.update(']').digest('hex'),
  };
}

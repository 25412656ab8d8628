import type { Path } from '@proj/common';

/** What one item of a list is called, by the list's key. */
const ITEM_NAMES = new Map<unknown, string>([
  ['rods', 'rod'],
  ['arcs', 'arc'],
  ['buttons', 'button'],
  ['disconnectors', 'disconnector'],
  ['junctions', 'junction'],
  ['arms', 'arm'],
  ['relays', 'relay'],
  ['receivers', 'receiver'],
  ['wires', 'wire'],
  ['via', 'point'],
]);

/** A sentence after its path in words, such as `"tip" of the 2nd rod: this key is missing`. */
export function reasonAt(path: Path, sentence: string): string {
  const steps = path.flatMap((key, index) => {
    if (typeof key === 'number') {
      return `the ${ordinal(key + 1)} ${ITEM_NAMES.get(path[index - 1]) ?? 'item'}`;
    }
    return ITEM_NAMES.has(key) && index + 1 < path.length ? [] : `"${key}"`;
  });
  return path.length === 0 ? sentence : `${steps.reverse().join(' of ')}: ${sentence}`;
}

function ordinal(number: number): string {
  const isTeen = Math.floor(number / 10) % 10 === 1;
  return `${number}${['th', 'st', 'nd', 'rd'].at(isTeen ? 0 : number % 10) ?? 'th'}`;
}

import type { GameRecord } from '../records/record.js';

/** A 53-bit hash, so that a long match can notice a repeated game without keeping every record. */
export function fingerprint(record: GameRecord): number {
  const text = JSON.stringify(record);
  let [low, high] = [1, 2];
  for (let index = 0; index < text.length; index++) {
    low = mix(low ^ text.charCodeAt(index), 0x85ebca6b);
    high = mix(high ^ low, 0xc2b2ae35);
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

function mix(bits: number, multiplier: number): number {
  const product = Math.imul(bits, multiplier);
  return product ^ (product >>> 15);
}

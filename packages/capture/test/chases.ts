import fc from 'fast-check';
import { RANGES, VERDICTS } from '../src/index.js';

export const inRange = (field) => fc.integer(RANGES[field]);

const cell = { latitude: inRange('latitude'), longitude: inRange('longitude') };

export const monsters = fc.record({
  ...cell,
  appears: inRange('appears'),
  exists: inRange('exists'),
});

/** The player notices soon after the monster appears, so that every verdict is common. */
export const chases = fc
  .tuple(monsters, fc.record({ ...cell, id: inRange('id'), speed: inRange('speed') }), fc.nat(30))
  .map(([monster, player, delay]) => ({
    monster: { ...monster },
    player: { ...player, noticed: Math.min(1440, monster.appears + delay) },
  }));

export const verdicts = fc.constantFrom(...VERDICTS);

/** 0 for the best verdict. */
export const badness = (verdict) => VERDICTS.indexOf(verdict);

export const withPlayer = (chase, change) => ({ ...chase, player: { ...chase.player, ...change } });

/** One kilometre from a monster that vanishes at 1312. */
export const example = {
  monster: { latitude: 5, longitude: 5, appears: 1300, exists: 12 },
  player: { id: 10_000_049, noticed: 1308, latitude: 5, longitude: 6, speed: 192 },
};

import fc from 'fast-check';
import { parseLevel } from '../src/index.js';
import { levels } from './levels.js';

const arms = fc.shuffledSubarray(['up', 'right', 'down', 'left'], { minLength: 2, maxLength: 3 });

/**
 * Small levels with junctions at the corners of their wires and along them. The wires of a fork share a
 * trunk, and those of different buttons cross, so a junction often has several.
 */
export const junctionLevels = fc
  .tuple(levels, fc.array(fc.tuple(fc.nat(), fc.nat(2), arms), { minLength: 1, maxLength: 2 }))
  .map(([level, choices]) => {
    const junctions = choices.map(([wire, place, arms], index) => {
      const [first, second] = level.wires[wire % level.wires.length].via;
      return { id: `j${index}`, at: [first, second, [100, first[1]]][place], arms };
    });
    return parseLevel({ ...level, format: 2, junctions }).value;
  })
  .filter(Boolean);

import { assess } from '../assess.js';
import type { Chase } from '../chase.js';
import { BANDS, VERDICTS } from '../verdict.js';
import { squareMetresBetween } from '../walk.js';
import type { ValueName } from './values.js';

/** Why each value of a chase's report is what it is. */
export function reasonsFor(chase: Chase): Record<ValueName, string> {
  const { monster, player } = chase;
  const { list, distance, arrival, disappearance } = assess(chase);
  const metres = Math.sqrt(squareMetresBetween(player, monster));
  const [north, east] = (['latitude', 'longitude'] as const)
    .map((axis) => Math.abs(monster[axis] - player[axis]));
  const minutes = player.noticed + metres / player.speed;
  const wrapping = (time: number): string => time > 1440 ? ', and times do not wrap at 1440' : '';
  return {
    id: 'the ID is the fifth number, as it was typed',
    list: `an ID that ends in ${String(player.id).slice(-2)} is on the ${list} list, `
      + 'since 00 to 49 are lucky',
    noticed: 'the time of noticing is the sixth number, as it was typed',
    distance: `${north} km by ${east} km is a straight line of ${rounding(metres, distance)} m`,
    arrival: `${player.noticed} + ${decimal(metres)} / ${player.speed} is `
      + rounding(minutes, arrival) + wrapping(arrival),
    disappearance: `${monster.appears} + ${monster.exists} is ${disappearance}`
      + wrapping(disappearance),
    verdict: whyVerdict(chase),
  };
}

function whyVerdict(chase: Chase): string {
  const { list, arrival, disappearance, verdict } = assess(chase);
  const late = Math.round(10 * (arrival - disappearance));
  if (late <= 0) {
    return `arriving ${late === 0 ? 'just as' : 'before'} the monster disappears is ${verdict}`;
  }
  const { exists } = chase.monster;
  const band = VERDICTS.indexOf(verdict);
  const [above = 0, within = Infinity] = BANDS[list].slice(band - 1);
  const lateness = `${decimal(10 * late / exists, 2)}% late on the ${list} list is ${verdict}`;
  if (10 * late === within * exists) {
    return `exactly ${lateness}, since 'within' includes the edge`;
  }
  const upper = within === Infinity ? '' : ` and within ${within}%`;
  return `${lateness}, since it is over ${above}%${upper} of the monster's ${exists} minutes`;
}

function rounding(exact: number, rounded: number): string {
  const shown = rounded.toFixed(1);
  if (Number(decimal(exact)) === rounded) return shown;
  const half = decimal(rounded - exact) === '0.05' ? ', as halves go up,' : '';
  return `${decimal(exact)}, which${half} rounds to ${shown}`;
}

function decimal(value: number, places = 3): string {
  return String(Number(value.toFixed(places)));
}

import { PROMPTS, VERDICTS, WELCOME } from '../src/index.js';

const halfUp = (value) => Math.round(10 * value) / 10;

/** The steps of a plain calculator, as a student would write them. A test replaces some. */
const STEPS = {
  isLucky: (id) => id % 100 < 50,
  distance: (north, east) => 1000 * Math.sqrt(north ** 2 + east ** 2),
  walk: (distance, speed) => distance / speed,
  round: halfUp,
  wrap: (time) => time,
  judged: (arrival) => halfUp(arrival),
  bands: (isLucky) => isLucky ? [0, 10, 30, 40, 50] : [0, 5, 20, 35, 40],
  isWithin: (late, percent, exists) => 100 * late <= percent * exists + 1e-7,
  show: (value) => value.toFixed(1),
  print: (text) => text,
};

export function calculator(changes = {}) {
  const steps = { ...STEPS, ...changes };
  return (input) => {
    const [lat, long, appears, exists, id, noticed, ownLat, ownLong, speed] = input.split(/\s+/)
      .map(Number);
    const distance = steps.distance(lat - ownLat, long - ownLong);
    const arrival = steps.wrap(noticed + steps.walk(distance, speed));
    const gone = steps.wrap(appears + exists);
    const band = steps.bands(steps.isLucky(id))
      .findIndex((percent) => steps.isWithin(steps.judged(arrival) - gone, percent, exists));
    return steps.print(`${[WELCOME, ...PROMPTS.map(({ text }) => text)].join('\n')}
Player ${id} who is on the ${steps.isLucky(id) ? 'lucky' : 'normal'} list,
noticed the monster at time ${noticed},
is ${steps.show(steps.round(distance))} m away from the monster,
and will arrive at time ${steps.show(steps.round(arrival))}.
The monster's disappear time is about ${gone}.
So the player will capture this monster with ${VERDICTS.at(band)} possibility.
`);
  };
}

import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { assess } from '../assess.js';
import { type Chase, disappearanceOf, type Field, RANGES } from '../chase.js';
import { BANDS, type List, listOf } from '../verdict.js';
import { walkTenths } from '../walk.js';
import { isFair } from './fairness.js';

export type NamedChase = readonly [name: string, chase: Chase];

/** The nine numbers, in the order of the prompts. */
const FIXED: Readonly<Record<string, string>> = {
  'sample 1': '5 5 1310 40 11119999 1340 5 6 90',
  'sample 2': '3 7 250 25 11358734 270 8 4 87',
  'sample 3': '3 9 377 34 23678968 390 6 7 180',
  // Sample 4 is not fair, since only rounding puts it on its edge. These are on theirs exactly.
  'an edge at half a minute on the lucky list': '5 5 1300 15 10000049 1304 5 6 80',
  'an edge at half a minute on the normal list': '5 5 1300 30 10000051 1328 5 6 80',
  // Each is 25% late, which the two lists judge differently.
  'an ID that ends in 00': '2 3 600 20 47382900 615 2 4 100',
  'an ID that ends in 49': '2 3 600 20 99999949 615 2 4 100',
  'an ID that ends in 50': '2 3 600 20 10000050 615 2 4 100',
  'an ID that ends in 99': '2 3 600 20 99999999 615 2 4 100',
  'no distance': '4 7 1 10 20160907 2 4 7 10',
  'the longest distance, at the lowest speed': '1 10 30 59 55501234 31 10 1 10',
  'the longest distance, at the highest speed': '10 10 700 59 55501267 705 1 1 200',
  'a distance that rounds up': '2 2 480 45 31415926 490 3 4 150',
  'an arrival that rounds up': '6 2 480 45 27182818 490 6 3 150',
  'an arrival that rounds up from a half': '8 3 900 30 16180339 910 9 3 160',
  'an arrival that rounds up to a whole minute': '8 3 900 30 14142135 910 8 4 167',
  'noticing a monster that has gone': '9 9 100 50 17320508 152 9 8 200',
  'an arrival past 1440': '7 1 1385 50 22360679 1430 7 3 110',
  'a disappearance past 1440': '7 1 1439 59 26457513 1440 4 5 125',
};

const CHOSEN_SEED = 1440;

/** The chases at which calculators go wrong. They are the same on every run. */
export function* chosenChases(): Generator<NamedChase> {
  for (const [name, numbers] of Object.entries(FIXED)) yield [name, chaseOf(numbers)];
  const draw = drawing(CHOSEN_SEED);
  for (const list of ['lucky', 'normal'] as const) {
    for (const percent of BANDS[list].filter(Number.isFinite)) {
      const edge = `${percent === 0 ? 'on time' : `${percent}% late`} on the ${list} list`;
      // With 20 or 40 minutes, floating point is exact on the edge, and cannot hide a wrong `<`.
      const near = (tenths: number): Chase =>
        first(() => atEdge(draw(), list, percent, tenths === 0 ? 20 : 40, tenths));
      yield [`just before ${edge}`, near(-1)];
      yield [`exactly ${edge}`, near(0)];
      yield [`just past ${edge}`, near(1)];
    }
  }
}

export function* randomChases(count: number, seed: number): Generator<NamedChase> {
  const draw = drawing(seed);
  for (let number = 1; number <= count; number++) {
    yield [`random chase ${number} of seed ${seed}`, first(() => nearDisappearance(draw()))];
  }
}

function chaseOf(numbers: string): Chase {
  const rest = numbers.split(' ').map(Number);
  return chaseFrom(() => rest.shift() ?? NaN);
}

function drawing(seed: number): () => Chase {
  const random = mersenne(seed);
  return () => chaseFrom((field) => uniformInt(random, RANGES[field].min, RANGES[field].max));
}

function chaseFrom(next: (field: Field) => number): Chase {
  const cell = (): { latitude: number; longitude: number } => ({
    latitude: next('latitude'),
    longitude: next('longitude'),
  });
  return {
    monster: { ...cell(), appears: next('appears'), exists: next('exists') },
    player: { id: next('id'), noticed: next('noticed'), ...cell(), speed: next('speed') },
  };
}

function first(attempt: () => Chase | undefined): Chase {
  for (;;) {
    const chase = attempt();
    if (chase && chase.player.noticed <= RANGES.noticed.max && isFair(chase)) return chase;
  }
}

/** Moves the time of noticing so that the player arrives this many tenths of a minute past an edge. */
function atEdge(
  { monster: drawn, player }: Chase,
  list: List,
  percent: number,
  exists: number,
  tenths: number,
): Chase | undefined {
  const monster = { ...drawn, exists };
  const arrival = 10 * disappearanceOf(monster) + percent * exists / 10 + tenths;
  const walk = walkTenths(player, monster, player.speed);
  const noticed = (arrival - walk) / 10;
  const isUsable = listOf(player) === list && walk > 0 && Number.isInteger(noticed);
  return isUsable ? { monster, player: { ...player, noticed } } : undefined;
}

/** Nearly every chase of a whole day is hopeless, so this keeps to those with a verdict at stake. */
function nearDisappearance({ monster, player }: Chase): Chase | undefined {
  const noticed = monster.appears + player.noticed % (2 * monster.exists);
  if (noticed > RANGES.noticed.max) return undefined;
  const chase = { monster, player: { ...player, noticed } };
  return assess(chase).lateness < 0.75 ? chase : undefined;
}

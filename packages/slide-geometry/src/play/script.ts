import { isRecord } from '@proj/common';
import { expected, object } from '@proj/common/schema';
import * as v from 'valibot';
import { attempt, readShape, type Result, slideError } from '../input/problem.js';
import type { Level } from '../level/level.js';
import { modelOf } from '../level/model.js';
import { goneTimes, isAtRest, type Play, startPlay, type Step } from './play.js';
import { Simulation } from './simulation.js';

/** Clicks happen in order of time, and in the order written when times are equal. */
export type Script = readonly {
  /** The time of the click, in seconds from the start. */
  readonly at: number;
  /** The id of a button, a disconnector or a junction. */
  readonly click: string;
}[];

/** How a play turned out. */
export interface Outcome {
  /** It is `unfinished` if all is still and rods are left. */
  readonly outcome: 'cleared' | 'collision' | 'unfinished';
  /** The time of the collision, or else when the last rod went: 0 if none did. */
  readonly time: number;
  /** The rods that collided. Each pair is sorted, and so is the list. */
  readonly pairs: readonly (readonly [string, string])[];
}

/** Past this, a time could no longer be told to a microsecond. */
const MAX_SECONDS = 1e9;

const notATime = expected('a time in seconds, 0 or more');
const seconds = v.pipe(
  v.number(notATime),
  v.minValue(0, notATime),
  v.check((at) => at <= MAX_SECONDS, 'the time is past the limit of 10^9 seconds'),
);
const id = v.string(expected('an id, as text'));
const timedClicks = v.array(
  object('a click {"at", "click"}', { at: seconds, click: id }),
  expected('an array of clicks, or a solution {"clicks": [id, ...]}'),
);
const solution = object('a solution', { clicks: v.array(id, expected('an array of ids')) });

/**
 * Reads a click script, and checks that the level has everything that it clicks. It never throws.
 *
 * @param value - An array of `{ at, click }`, or a solution `{ clicks: [id, ...] }` as `solve` gives
 * it. Each click of a solution is timed for the moment when all is still again.
 * @param level - The level that the script is for.
 * @returns The script, or the first problem with it.
 * @example
 * ```ts
 * import { outcomeOf, parseScript, playScript, solve, startPlay } from '@proj/slide-geometry';
 * import { campaignLevel } from '@proj/slide-geometry/campaign';
 *
 * const level = campaignLevel(5);
 * const script = parseScript(solve(startPlay(level)), level);
 * if (script.ok) console.log(outcomeOf(playScript(level, script.value).play).outcome); // => cleared
 * ```
 */
export function parseScript(value: unknown, level: Level): Result<Script> {
  return attempt(() => {
    const has = (key: string): boolean => isRecord(value) && key in value;
    if (has('clicks')) return readSolution(value, level);
    if (has('lock')) throw slideError('wrong-shape', 'the level is locked, so there are no clicks');
    const script = readShape(timedClicks, value);
    script.forEach(({ click }, index) => modelOf(level).clickable(click, [index, 'click']));
    return script;
  });
}

function readSolution(value: unknown, level: Level): Script {
  const simulation = new Simulation(startPlay(level));
  return readShape(solution, value).clicks.map((id, index) => {
    modelOf(level).clickable(id, ['clicks', index]);
    const at = simulation.time;
    simulation.click(id, at);
    simulation.settle();
    return { at, click: id };
  });
}

/**
 * Plays a click script from the start of a level.
 *
 * @param level - A valid level.
 * @param script - The clicks to make.
 * @param until - The time to stop at. By default it plays until all is still.
 * @returns The play at the end, and everything that happened.
 * @throws `SlideError` for a click that `click` would refuse.
 * @example
 * ```ts
 * import { outcomeOf, playScript } from '@proj/slide-geometry';
 * import { campaignLevel } from '@proj/slide-geometry/campaign';
 *
 * const { play } = playScript(campaignLevel(1), [{ at: 0, click: 'A' }, { at: 0.05, click: 'B' }]);
 * console.log(outcomeOf(play).outcome); // => cleared
 * ```
 */
export function playScript(level: Level, script: Script, until?: number): Step {
  const simulation = new Simulation(startPlay(level));
  for (const { at, click } of script.toSorted((a, b) => a.at - b.at)) {
    if (at > (until ?? Infinity)) break;
    simulation.click(click, at);
  }
  if (until === undefined) simulation.settle();
  else simulation.advance(until);
  return simulation.result();
}

/**
 * Says how a play turned out.
 *
 * @param play - A play that has ended or is at rest.
 * @returns The outcome, as `slide play --json` prints it.
 * @throws `SlideError` with `not-at-rest` while rods are sliding.
 */
export function outcomeOf(play: Play): Outcome {
  const { status, time, contacts } = play;
  if (status !== 'playing') {
    return { outcome: status, time, pairs: contacts.map(({ rods }) => rods) };
  }
  if (!isAtRest(play)) throw slideError('not-at-rest', 'rods are still sliding');
  return {
    outcome: 'unfinished',
    time: Math.max(0, ...goneTimes(play).filter(Number.isFinite)),
    pairs: [],
  };
}

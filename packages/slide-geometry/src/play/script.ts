import * as v from 'valibot';
import { advance, settle } from './advance.js';
import { click } from './click.js';
import type { Level } from '../level/level.js';
import { modelOf } from '../level/model.js';
import { goneTimes, isAtRest, type Play, type PlayEvent, startPlay, type Step } from './play.js';
import { attempt, type Result, slideError } from '../input/problem.js';
import { expected, object, readShape } from '../input/schema.js';

/** Clicks happen in order of time, and in the order written when times are equal. */
export type Script = readonly { readonly at: number; readonly click: string }[];

export interface Outcome {
  readonly outcome: 'cleared' | 'collision' | 'unfinished';
  /** Of the collision, or else of the last rod's going: 0 if none went. */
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
const clicks = v.array(
  object('a click {"at", "click"}', { at: seconds, click: v.string(expected('an id, as text')) }),
  expected('an array of clicks'),
);

/** Checks a script, and that the level has everything that it clicks. */
export function parseScript(value: unknown, level: Level): Result<Script> {
  return attempt(() => {
    const script = readShape(clicks, value);
    script.forEach(({ click: id }, index) => modelOf(level).clickable(id, [index, 'click']));
    return script;
  });
}

/** Plays a script up to the time `until`, or with no time given, until all is still. */
export function playScript(level: Level, script: Script, until?: number): Step {
  let play = startPlay(level);
  const events: (readonly PlayEvent[])[] = [];
  for (const { at, click: id } of script.toSorted((a, b) => a.at - b.at)) {
    if (at > (until ?? Infinity)) break;
    const step = click(play, id, at);
    play = step.play;
    events.push(step.events);
  }
  const last = until === undefined ? settle(play) : advance(play, until);
  return { play: last.play, events: [...events.flat(), ...last.events] };
}

/** How a play turned out. Throws while rods are still sliding. */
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

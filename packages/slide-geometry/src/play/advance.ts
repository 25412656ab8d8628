import { slideError } from '../input/problem.js';
import {
  compareIds,
  type Contact,
  goneTimes,
  INSTANT,
  type Play,
  type PlayEvent,
  type Step,
} from './play.js';

/** Contacts this close in time are one collision. */
const MICROSECOND = 1e-6;

/**
 * Lets time pass. Contacts are worked out when a rod is released, so the size of the steps cannot
 * change the outcome.
 *
 * @param play - The play so far. One that has ended is returned as it is.
 * @param until - The time to reach, in seconds from the start.
 * @returns The play at that time, or at an earlier collision or clearing, and what happened.
 * @throws `SlideError` with `out-of-range` if the time is in the past or is not finite.
 * @example
 * ```ts
 * import { advance, click, startPlay } from '@proj/slide-geometry';
 * import { campaignLevel } from '@proj/slide-geometry/campaign';
 *
 * const { play } = advance(click(startPlay(campaignLevel(1)), 'A').play, 1);
 * console.log(play.status, play.time); // => collision 0.0625
 * ```
 */
export function advance(play: Play, until: number): Step {
  if (play.status !== 'playing') return { play, events: [] };
  if (!Number.isFinite(until) || until < play.time) {
    throw slideError('out-of-range', `expected a time of ${play.time} or later, got ${until}`);
  }
  const gone = goneTimes(play);
  const collisionAt = play.contacts.reduce((first, { time }) => Math.min(first, time), Infinity);
  const end = Math.min(collisionAt, Math.max(...gone));
  const isOver = end <= until + INSTANT;
  const time = isOver ? end : until;

  const events: PlayEvent[] = [];
  gone.forEach((at, rod) => {
    const isNew = at > play.time + INSTANT && at <= time + INSTANT;
    if (isNew) events.push({ kind: 'rod-gone', time: at, rod: play.level.rods[rod].id });
  });
  events.sort((a, b) => a.time - b.time);

  if (!isOver) return { play: { ...play, time }, events };
  if (end < collisionAt) {
    return {
      play: { ...play, time, status: 'cleared' },
      events: [...events, { kind: 'cleared', time }],
    };
  }
  const contacts = play.contacts.filter((contact) => contact.time <= time + MICROSECOND);
  contacts.sort(byIds);
  return {
    play: { ...play, time, status: 'collision', contacts },
    events: [...events, { kind: 'collision', time, contacts }],
  };
}

/**
 * Lets time pass until nothing slides.
 *
 * @param play - The play so far.
 * @returns The play once it is at rest or has ended, and what happened.
 */
export function settle(play: Play): Step {
  return advance(play, Math.max(play.time, ...goneTimes(play).filter(Number.isFinite)));
}

function byIds({ rods: a }: Contact, { rods: b }: Contact): number {
  return compareIds(a[0], b[0]) || compareIds(a[1], b[1]);
}

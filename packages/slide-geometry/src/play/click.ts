import { advance } from './advance.js';
import { firstTouch, type Motion } from '../geometry/contact.js';
import { SPEED, turned } from '../level/level.js';
import { modelOf } from '../level/model.js';
import {
  type Contact,
  goneRods,
  isAnyLive,
  type Play,
  type PlayEvent,
  slidOf,
  type Step,
} from './play.js';
import { cutOf } from '../level/wiring.js';

/**
 * Clicks a button or a disconnector, now or at a later time. What is due at that time happens
 * first. A click on what is gone or faint, or after the end, does nothing.
 */
export function click(play: Play, id: string, at: number = play.time): Step {
  const model = modelOf(play.level);
  const part = model.clickable(id);
  const before = advance(play, at);
  if (before.play.status !== 'playing') return before;
  const after = (model.buttonIndex.has(id) ? press : turn)(before.play, part);
  return { play: after.play, events: [...before.events, ...after.events] };
}

function turn(play: Play, disconnector: number): Step {
  const { level, time } = play;
  if (!isAnyLive(modelOf(level).wiresOf.disconnectors[disconnector], goneRods(play))) {
    return { play, events: [] };
  }
  const line = turned(play.lines[disconnector]);
  return {
    play: { ...play, lines: play.lines.with(disconnector, line) },
    events: [{ kind: 'turned', time, disconnector: level.disconnectors[disconnector].id, line }],
  };
}

function press(play: Play, index: number): Step {
  const { level, time, lines } = play;
  const button = level.buttons[index].id;
  const waiting = modelOf(level).wiresOf.buttons[index].filter(({ rod }) =>
    play.releasedAt[rod] === null
  );
  const rods = new Set(waiting.filter((wire) => !cutOf(wire, lines)).map(({ rod }) => rod));

  const events: PlayEvent[] = [...rods].map((rod) => ({
    kind: 'released',
    time,
    button,
    rod: level.rods[rod].id,
  }));
  for (const wire of waiting) {
    const cut = cutOf(wire, lines);
    if (!cut || rods.has(wire.rod)) continue;
    const disconnector = level.disconnectors[cut.disconnector].id;
    events.push({ kind: 'cut-off', time, button, rod: level.rods[wire.rod].id, disconnector });
  }

  const released = {
    ...play,
    releasedAt: play.releasedAt.map((at, rod) => (rods.has(rod) ? time : at)),
  };
  return { play: { ...released, contacts: predictContacts(released, rods) }, events };
}

/** The contacts to come, worked out anew for the pairs in which a rod has just been released. */
function predictContacts(play: Play, released: ReadonlySet<number>): Contact[] {
  const model = modelOf(play.level);
  const isGone = goneRods(play);
  const idOf = (rod: number): string => play.level.rods[rod].id;
  const motionOf = (rod: number): Motion => ({
    track: model.tracks[rod],
    slid: slidOf(play, rod),
    isSliding: play.releasedAt[rod] !== null,
  });

  const ids = new Set([...released].map(idOf));
  const contacts = play.contacts.filter(({ rods }) => !rods.some((id) => ids.has(id)));
  for (const rod of released) {
    for (const other of model.neighboursOf(rod)) {
      if (isGone[other] || (released.has(other) && other < rod)) continue;
      const [a, b] = idOf(rod) < idOf(other) ? [rod, other] : [other, rod];
      const touch = firstTouch(motionOf(a), motionOf(b));
      if (!touch) continue;
      // To the nanosecond, so that 0.0625 does not come out as 0.06249999999917.
      const delay = Math.round(1e9 * touch.travel / SPEED) / 1e9;
      contacts.push({ rods: [idOf(a), idOf(b)], time: play.time + delay, point: touch.point });
    }
  }
  return contacts;
}

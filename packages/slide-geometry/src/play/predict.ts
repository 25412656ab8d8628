import { firstTouch, type Motion } from '../geometry/contact.js';
import { SPEED } from '../level/level.js';
import { modelOf } from '../level/model.js';
import { type Contact, isRodGone, type Play, slidOf } from './play.js';

/** The contacts to come, worked out anew for the pairs in which a rod has just been released. */
export function predictContacts(play: Play, released: ReadonlySet<number>): Contact[] {
  const model = modelOf(play.level);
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
      if (isRodGone(play, other) || (released.has(other) && other < rod)) continue;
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

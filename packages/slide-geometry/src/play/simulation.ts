import { type Line, turned, turnedArms } from '../level/level.js';
import { type Model, modelOf } from '../level/model.js';
import { isJunction, positionCount } from '../level/switches.js';
import { cutOf } from '../level/wiring.js';
import { advance, settle } from './advance.js';
import {
  goneTimes,
  INSTANT,
  isRodGone,
  type Play,
  type PlayEvent,
  positionsOf,
  type Step,
} from './play.js';
import { predictContacts } from './predict.js';

/**
 * A copy of a play that is clicked in place. A click that releases nothing does not look at the
 * rest of the level, which keeps a long script linear.
 */
export class Simulation {
  private readonly model: Model;
  private readonly positions: number[];
  /** These two are the play's own, and follow the positions. */
  private readonly lines: Line[];
  private readonly turns: number[];
  private readonly events: PlayEvent[] = [];
  private play: Play;
  /** When a rod next goes or collides. Until then, time passes with no event. */
  private nextEventAt: number;

  constructor(play: Play) {
    this.model = modelOf(play.level);
    this.lines = [...play.lines];
    this.positions = positionsOf(play);
    this.turns = [...play.turns];
    this.play = { ...play, lines: this.lines, turns: this.turns };
    this.nextEventAt = nextEventTime(play);
  }

  get time(): number {
    return this.play.time;
  }

  /** The play and all its events. The simulation must not be used afterwards. */
  result(): Step {
    return { play: this.play, events: this.events };
  }

  click(id: string, at: number): void {
    const part = this.model.clickable(id);
    this.advance(at);
    if (this.play.status !== 'playing') return;
    if (this.model.buttonIndex.has(id)) this.press(part);
    else this.turn(part);
  }

  advance(until: number): void {
    if (this.play.status !== 'playing') return;
    const isQuiet = until >= this.time && until + INSTANT < this.nextEventAt;
    if (isQuiet) this.play = { ...this.play, time: until };
    else this.take(advance(this.play, until));
  }

  settle(): void {
    if (this.play.status === 'playing' && this.nextEventAt < Infinity) this.take(settle(this.play));
  }

  private take({ play, events }: Step): void {
    this.play = play;
    this.nextEventAt = nextEventTime(play);
    this.events.push(...events);
  }

  private turn(index: number): void {
    const { play, model, positions, lines, time } = this;
    if (model.wiresOf.switches[index].every(({ rod }) => isRodGone(play, rod))) return;
    const part = model.switches[index];
    positions[index] = (positions[index] + 1) % positionCount(part);
    if (isJunction(part)) {
      this.turns[index - lines.length] = positions[index];
      const arms = turnedArms(part.arms, positions[index]);
      this.events.push({ kind: 'junction-turned', time, junction: part.id, arms });
    } else {
      lines[index] = turned(lines[index]);
      this.events.push({ kind: 'turned', time, disconnector: part.id, line: lines[index] });
    }
  }

  private press(index: number): void {
    const { level, time, releasedAt } = this.play;
    const { positions } = this;
    const button = level.buttons[index].id;
    const waiting = this.model.wiresOf.buttons[index].filter(({ rod }) => releasedAt[rod] === null);
    const rods = new Set(waiting.filter((wire) => !cutOf(wire, positions)).map(({ rod }) => rod));

    for (const rod of rods) {
      this.events.push({ kind: 'released', time, button, rod: level.rods[rod].id });
    }
    for (const wire of waiting) {
      const cut = cutOf(wire, positions);
      if (!cut || rods.has(wire.rod)) continue;
      const rod = level.rods[wire.rod].id;
      const part = this.model.switches[cut.switch];
      this.events.push(
        isJunction(part)
          ? { kind: 'junction-cut-off', time, button, rod, junction: part.id }
          : { kind: 'cut-off', time, button, rod, disconnector: part.id },
      );
    }
    if (rods.size > 0) this.release(rods);
  }

  private release(rods: ReadonlySet<number>): void {
    const releasedAt = this.play.releasedAt.map((at, rod) => (rods.has(rod) ? this.time : at));
    const released = { ...this.play, releasedAt };
    this.play = { ...released, contacts: predictContacts(released, rods) };
    this.nextEventAt = nextEventTime(this.play);
  }
}

function nextEventTime(play: Play): number {
  const goings = goneTimes(play).filter((time) => time > play.time + INSTANT);
  return play.contacts.reduce((first, { time }) => Math.min(first, time), Math.min(...goings));
}

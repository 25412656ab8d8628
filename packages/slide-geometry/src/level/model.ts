import { type Path, quote } from '@proj/common';
import { BoxIndex } from '../geometry/box.js';
import { type Track, trackOf } from '../geometry/track.js';
import { slideError } from '../input/problem.js';
import { type Level, ROD_WIDTH } from './level.js';
import { type Switch, switchesOf } from './switches.js';
import { indicesById, type ResolvedWire, resolveWires } from './wiring.js';

/** What follows from a level and never changes. Parts are indices into the level's lists. */
export class Model {
  readonly tracks: readonly Track[];
  readonly switches: readonly Switch[];
  readonly wires: readonly ResolvedWire[];
  readonly wiresOf: Readonly<Record<'rods' | 'buttons' | 'switches', ResolvedWire[][]>>;
  readonly buttonIndex: ReadonlyMap<string, number>;
  private readonly switchIndex: ReadonlyMap<string, number>;
  private readonly boxes: BoxIndex;

  constructor(readonly level: Level) {
    const { rods, buttons } = level;
    this.switches = switchesOf(level);
    this.tracks = rods.map(trackOf);
    this.boxes = new BoxIndex(this.tracks.map(({ box }) => box));
    this.buttonIndex = indicesById(buttons);
    this.switchIndex = indicesById(this.switches);
    this.wires = resolveWires(level);
    if (this.wires.length < level.wires.length) {
      throw slideError('unknown-id', 'a wire has an unknown end', ['wires']);
    }
    this.wiresOf = {
      rods: rods.map(() => []),
      buttons: buttons.map(() => []),
      switches: this.switches.map(() => []),
    };
    for (const wire of this.wires) {
      this.wiresOf.rods[wire.rod].push(wire);
      this.wiresOf.buttons[wire.button].push(wire);
      for (const gate of wire.gates) this.wiresOf.switches[gate.switch].push(wire);
    }
  }

  /** The index of a button or a switch. Throws, as found at `path`, for any other id. */
  clickable(id: string, path: Path = []): number {
    const index = this.buttonIndex.get(id) ?? this.switchIndex.get(id);
    if (index !== undefined) return index;
    const kinds = this.level.junctions.length === 0
      ? 'button or disconnector'
      : 'button, disconnector or junction';
    throw slideError('unknown-id', `there is no ${kinds} ${quote(id)}`, path);
  }

  /** The only rods that this one could ever touch. */
  neighboursOf(rod: number): number[] {
    return this.boxes.near(this.tracks[rod].box, ROD_WIDTH).filter((other) => other !== rod);
  }
}

// Only a memo, so that a play can be plain data and still be quick. Results never depend on it.
const models = new WeakMap<Level, Model>();

export function modelOf(level: Level): Model {
  const model = models.get(level) ?? new Model(level);
  models.set(level, model);
  return model;
}

import { firstTouch, type Motion, still } from '../geometry/contact.js';
import { type Model, modelOf } from '../level/model.js';
import type { ResolvedWire } from '../level/wiring.js';
import { goneRods, type Play, positionsOf } from '../play/play.js';
import type { CheckStop } from '../stopping.js';

/** For each part of one kind, some parts, as indices into the level's lists. */
type Adjacency = readonly (readonly number[])[];

/** A button's different wires. Of buttons that are wired alike, the first stands for all. */
export interface ButtonWiring {
  /** Empty for a button that another stands for. */
  readonly wires: readonly ResolvedWire[];
  /** How many buttons it stands for. */
  readonly count: number;
}

/** A position at rest, with the geometry reduced to which rod would hit which. */
export interface Puzzle {
  readonly model: Model;
  readonly isGone: readonly boolean[];
  /** Of each switch. */
  readonly positions: readonly number[];
  readonly buttons: readonly ButtonWiring[];
  /** The buttons with a wire to each rod, and through each switch. */
  readonly buttonsOf: Readonly<Record<'rods' | 'switches', Adjacency>>;
  /** For each rod, those that it hits if they stand still. */
  readonly blockers: Adjacency;
  /** For each rod, those that it hits if they are released with it. */
  readonly conflicts: Adjacency;
}

/** A click, as an index into the buttons or the switches. */
export interface Click {
  readonly kind: 'buttons' | 'switches';
  readonly index: number;
}

export function idOf({ model }: Puzzle, { kind, index }: Click): string {
  return (kind === 'buttons' ? model.level.buttons : model.switches)[index].id;
}

export function puzzleOf(play: Play, checkStop?: CheckStop): Puzzle {
  const model = modelOf(play.level);
  const isGone = goneRods(play);
  const buttons = distinctButtons(model, checkStop);
  const buttonsOn = (wires: readonly ResolvedWire[]): Set<number> =>
    new Set(wires.map(({ button }) => button).filter((button) => buttons[button].count > 0));
  const rodButtons = model.wiresOf.rods.map(buttonsOn);
  const neighbours = isGone.map((gone, rod) =>
    gone ? [] : model.neighboursOf(rod).filter((other) => !isGone[other])
  );

  const sliding = (rod: number): Motion => ({ track: model.tracks[rod], slid: 0, isSliding: true });
  const neighboursThat = (test: (rod: number, other: number) => boolean): Adjacency =>
    neighbours.map((near, rod) =>
      near.filter((other) => {
        checkStop?.();
        return test(rod, other);
      })
    );
  const hits = (rod: number, other: Motion): boolean =>
    firstTouch(sliding(rod), other, checkStop) !== undefined;

  return {
    model,
    isGone,
    positions: positionsOf(play),
    buttons,
    buttonsOf: {
      rods: rodButtons.map((set) => [...set]),
      switches: model.wiresOf.switches.map((wires) => [...buttonsOn(wires)]),
    },
    blockers: neighboursThat((rod, other) => hits(rod, still(model.tracks[other]))),
    conflicts: neighboursThat((rod, other) =>
      intersect(rodButtons[rod], rodButtons[other]) && hits(rod, sliding(other))
    ),
  };
}

function distinctButtons({ wiresOf }: Model, checkStop?: CheckStop): ButtonWiring[] {
  const firstWith = new Map<string, { wires: ResolvedWire[]; count: number }>();
  return wiresOf.buttons.map((all) => {
    checkStop?.();
    const wires = new Map(all.map((wire) => [keyOf(wire), wire]));
    const key = [...wires.keys()].sort().join(';');
    const first = firstWith.get(key);
    if (first) {
      first.count++;
      return { wires: [], count: 0 };
    }
    const wiring = { wires: [...wires.values()], count: 1 };
    firstWith.set(key, wiring);
    return wiring;
  });
}

/** The same for wires that release the same rod under the same conditions. */
function keyOf({ rod, gates }: ResolvedWire): string {
  return [rod, ...new Set(gates.map((gate) => `${gate.switch} ${gate.passes}`))].join();
}

function intersect(a: ReadonlySet<number>, b: ReadonlySet<number>): boolean {
  return a.size > b.size ? intersect(b, a) : [...a].some((item) => b.has(item));
}

import type { Shapes } from '@proj/slide-geometry';
import type { VNode } from 'preact';
import { Relays, RodName, Rods, SwitchFace, translate, Wires } from './drawing.js';

interface StaticPartsProps {
  readonly shapes: Shapes;
  /** The button whose wires and rods stand out. */
  readonly lit: string | undefined;
}

/** All that neither slides nor can be pressed. */
export function StaticParts({ shapes, lit }: StaticPartsProps): VNode {
  const { wires, rods, contacts, disconnectors, junctions, relays } = shapes;
  const resting = rods.filter(({ isSliding }) => !isSliding);
  const own = wires.filter(({ button, isLive }) => isLive && button === lit);
  const conducting = own.filter(({ conducts }) => conducts);
  const rodsOn = (some: Shapes['wires']): Shapes['rods'] => {
    const ids = new Set(some.map(({ rod }) => rod));
    return resting.filter(({ id }) => ids.has(id));
  };
  const touching = new Set(contacts.flatMap((contact) => contact.rods));
  const hit = rods.filter(({ id }) => touching.has(id));

  return (
    <g aria-hidden='true'>
      <Wires kind='faint' wires={wires.filter(({ isLive }) => !isLive)} />
      {[...disconnectors, ...junctions].filter(({ isLive }) => !isLive).map((ring) => (
        <g key={ring.id} class='faint' transform={translate(ring.at)}>
          <SwitchFace part={ring} />
        </g>
      ))}
      <Wires kind='live' wires={wires.filter(({ isLive }) => isLive)} />
      <Wires kind='cut' wires={own.filter(({ conducts }) => !conducts)} />
      <Wires kind='lit' wires={conducting} />
      <Relays relays={relays} />
      <Rods kind='glow' rods={rodsOn(conducting)} />
      <Rods kind='resting' rods={resting} />
      <Rods kind='lit' rods={rodsOn(conducting)} />
      <Rods kind='hit' rods={hit} />
      {[...rodsOn(own), ...hit].map((rod) => <RodName key={rod.id} {...rod} />)}
    </g>
  );
}

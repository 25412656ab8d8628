import {
  type Button,
  escapeControls,
  type Point,
  RADIUS,
  ROD_WIDTH,
  type RodShape,
  type Shapes,
  type Side,
  type WireShape,
} from '@proj/slide-geometry';
import { jointsOf, rodPath } from '@proj/slide-geometry/pictures';
import { classes } from '@proj/ui';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';

export function translate([x, y]: Point): string {
  return `translate(${x} ${y})`;
}

function polyline(points: readonly Point[]): string {
  return `M${points.join('L')}`;
}

/** A pulse that runs once along each wire, and through the air where it jumps. */
export function Signals({ wires }: { readonly wires: readonly WireShape[] }): VNode {
  return (
    <g class='signals' aria-hidden='true'>
      {wires.map(({ points }, index) => <path key={index} d={polyline(points)} pathLength={1} />)}
    </g>
  );
}

export function Wires(
  { kind, wires }: { readonly kind: string; readonly wires: readonly WireShape[] },
): VNode {
  return (
    <g class={`wires ${kind}`}>
      <path d={wires.flatMap(({ sections }) => sections).map(polyline).join('')} />
      {jointsOf(wires).map(([x, y], index) => <circle key={index} cx={x} cy={y} r={0.22} />)}
    </g>
  );
}

export function Rods(
  { kind, rods }: { readonly kind: string; readonly rods: readonly RodShape[] },
): VNode {
  return <path class={`rods ${kind}`} stroke-width={ROD_WIDTH} d={rods.map(rodPath).join('')} />;
}

/** Text is set large and scaled down, because browsers round the metrics of tiny fonts. */
function Label(
  { text, size, kind }: { readonly text: string; readonly size: number; readonly kind: string },
): VNode {
  const safe = escapeControls(text);
  const shown = safe.length > 12 ? `${safe.slice(0, 11)}…` : safe;
  return (
    <text class={kind} transform='scale(.01)' y={35 * size} font-size={100 * size}>{shown}</text>
  );
}

export function RodName({ id, bar: [a, b] }: RodShape): VNode {
  const at: Point = a[0] === b[0]
    ? [a[0], Math.min(a[1], b[1]) - 0.7]
    : [Math.max(a[0], b[0]) + 0.9, a[1]];
  return (
    <g transform={translate(at)}>
      <Label text={id} size={0.8} kind='name' />
    </g>
  );
}

export function ButtonFace({ id }: Button): VNode {
  return (
    <>
      <circle class='knob' r={RADIUS} />
      <Label
        text={id}
        size={Math.min(0.95, 2.2 / Math.min(escapeControls(id).length, 12))}
        kind='on-knob'
      />
    </>
  );
}

export type Switch = Shapes['disconnectors' | 'junctions'][number];

const ARMS: Record<Side, string> = {
  up: 'M0 0V-.8',
  right: 'M0 0H.8',
  down: 'M0 0V.8',
  left: 'M0 0H-.8',
};

export function SwitchFace(
  { part, isNamed }: { readonly part: Switch; readonly isNamed?: boolean },
): VNode {
  return (
    <>
      <circle class='ring' r={RADIUS - 0.06} />
      {'arms' in part
        ? <Arms arms={part.arms} />
        : <path class={`ring-line ${part.line}`} d='M-.68 0H.68' />}
      {isNamed && (
        <g transform='translate(1.9 -1.6)'>
          <Label text={part.id} size={0.8} kind='name' />
        </g>
      )}
    </>
  );
}

/** New arms are a new element, which swings into place from a quarter turn back. */
function Arms({ arms }: { readonly arms: readonly Side[] }): VNode {
  const path = arms.map((arm) => ARMS[arm]).join('');
  const [first] = useState(path);
  const hasTurned = useRef(false);
  hasTurned.current ||= path !== first;
  return (
    <>
      <path key={path} class={classes('ring-line', { turning: hasTurned.current })} d={path} />
      <circle class='hub' r={0.26} />
    </>
  );
}

/** A solid square for the sender and open ones for its receivers, all with the relay's number. */
export function Relays({ relays }: Pick<Shapes, 'relays'>): VNode {
  return (
    <>
      {relays.flatMap(({ at, receivers, isLive }, index) =>
        [at, ...receivers].map((end, place) => (
          <g
            key={`${index} ${place}`}
            class={classes('relay', { sender: place === 0, faint: !isLive })}
            transform={translate(end)}
          >
            <rect x={-0.8} y={-0.8} width={1.6} height={1.6} rx={0.3} />
            <Label text={String(index + 1)} size={1.05} kind='relay-number' />
          </g>
        ))
      )}
    </>
  );
}

export function ContactMark({ at }: { readonly at: Point }): VNode {
  return (
    <g class='contact' transform={translate(at)}>
      <circle r={0.8} />
      <path d='M1.1 0H1.5M-1.1 0H-1.5M0 1.1V1.5M0-1.1V-1.5' transform='rotate(45)' />
    </g>
  );
}

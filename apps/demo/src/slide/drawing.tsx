import {
  type Button,
  escapeControls,
  type Point,
  RADIUS,
  ROD_WIDTH,
  type RodShape,
  type Shapes,
  type WireShape,
} from '@proj/slide-geometry';
import { jointsOf, rodPath } from '@proj/slide-geometry/pictures';
import type { VNode } from 'preact';

export function translate([x, y]: Point): string {
  return `translate(${x} ${y})`;
}

export function Wires(
  { kind, wires }: { readonly kind: string; readonly wires: readonly WireShape[] },
): VNode {
  return (
    <g class={`wires ${kind}`}>
      <path d={wires.map(({ points }) => `M${points.join('L')}`).join('')} />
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

export function RingFace(
  { id, line, isNamed }: Shapes['disconnectors'][number] & { readonly isNamed?: boolean },
): VNode {
  return (
    <>
      <circle class='ring' r={RADIUS - 0.06} />
      <path class={`ring-line ${line}`} d='M-.68 0H.68' />
      {isNamed && (
        <g transform='translate(1.9 -1.6)'>
          <Label text={id} size={0.8} kind='name' />
        </g>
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

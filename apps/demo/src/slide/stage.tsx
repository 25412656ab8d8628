import { type Play, type Shapes, shapesOf } from '@proj/slide-geometry';
import { frameOf } from '@proj/slide-geometry/pictures';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { classes } from '../ui/classes.js';
import { boardKeys, focusCell } from '../ui/keys.js';
import { Zoom } from '../ui/zoom.js';
import { type Part, partAhead, partNear } from './aim.js';
import { ButtonFace, ContactMark, RingFace, RodName, Rods, translate, Wires } from './drawing.js';

interface StageProps {
  readonly play: Play;
  /** The buttons and disconnectors to draw attention to. */
  readonly marked: readonly string[];
  readonly onPress: (id: string) => void;
}

/** Each of the first five levels fits in this, so their parts are drawn at one size. */
const LEAST_FRAME = { width: 31, height: 28 };

/** The part last pressed by key. If it vanishes, even with its level, the focus must go on. */
let pressedByKey: Element | null = null;

export function Stage({ play, marked, onPress }: StageProps): VNode {
  const svg = useRef<SVGSVGElement>(null);
  const [pointed, setPointed] = useState<string>();
  const [focused, setFocused] = useState<string>();
  const { viewBox, magnification } = useMemo(() => framing(play), [play.level]);
  const shapes = shapesOf(play);
  const rings = shapes.disconnectors.filter(({ isLive }) => isLive);
  const parts = [...shapes.buttons, ...rings];
  const lit = play.status === 'playing' ? pointed ?? focused : undefined;

  useLayoutEffect(() => {
    const isLost = pressedByKey?.isConnected === false && document.activeElement === document.body;
    if (isLost && parts[0]) focusCell(svg.current, parts[0].at);
  });

  const control = (part: Part, label: string, face: VNode): VNode => (
    <g
      key={part.id}
      class={classes('part', { lit: part.id === lit, marked: marked.includes(part.id) })}
      transform={translate(part.at)}
      data-at={part.at.join()}
      role='button'
      tabindex={0}
      aria-label={label}
      onClick={(event) => {
        event.stopPropagation();
        onPress(part.id);
      }}
      onFocus={({ currentTarget }) => {
        if (currentTarget.matches(':focus-visible')) setFocused(part.id);
      }}
      onBlur={() => {
        setFocused(undefined);
      }}
      onKeyDown={boardKeys({
        onArrow: (heading) => {
          setPointed(undefined);
          focusCell(svg.current, (partAhead(parts, part.at, heading) ?? part).at);
        },
        onPress: () => {
          pressedByKey = document.activeElement;
          onPress(part.id);
        },
      })}
    >
      <circle class='halo' r={1.4} />
      {face}
    </g>
  );
  const point = (event: PointerEvent): void => {
    if (svg.current) setPointed(partNear(parts, event, svg.current)?.id);
  };
  const pulls = rodsByButton(shapes);

  return (
    <Zoom class='slide-stage' most={magnification}>
      <svg
        ref={svg}
        class={classes(play.status, { aiming: parts.some(({ id }) => id === pointed) })}
        viewBox={viewBox}
        role='group'
        aria-label='Puzzle'
        onPointerDown={point}
        onPointerMove={point}
        onPointerLeave={() => {
          setPointed(undefined);
        }}
        onClick={(event) => {
          const part = partNear(parts, event, event.currentTarget);
          if (part) onPress(part.id);
        }}
      >
        <Machinery shapes={shapes} lit={lit} />
        {shapes.buttons.map((button) =>
          control(
            button,
            `Button ${button.id}, ${pulls.get(button.id) ?? 'cut off'}`,
            <ButtonFace {...button} />,
          )
        )}
        {rings.map((ring) =>
          control(
            ring,
            `Ring ${ring.id}, ${ring.line}`,
            <RingFace {...ring} isNamed={ring.id === lit || marked.includes(ring.id)} />,
          )
        )}
        {shapes.contacts.map(({ point }, index) => <ContactMark key={index} at={point} />)}
      </svg>
    </Zoom>
  );
}

/** All that cannot be pressed. The wires and rods of the `lit` button stand out. */
function Machinery(
  { shapes, lit }: { readonly shapes: Shapes; readonly lit: string | undefined },
): VNode {
  const { wires, rods, contacts, disconnectors } = shapes;
  const own = wires.filter(({ button, isLive }) => isLive && button === lit);
  const [conducting, cut] = [
    own.filter((wire) => wire.conducts),
    own.filter((wire) => !wire.conducts),
  ];
  const rodsOn = (some: Shapes['wires']): Shapes['rods'] => {
    const ids = new Set(some.map(({ rod }) => rod));
    return rods.filter(({ id }) => ids.has(id));
  };
  const hit = rods.filter(({ id }) => contacts.some((contact) => contact.rods.includes(id)));

  return (
    <g aria-hidden='true'>
      <Wires kind='faint' wires={wires.filter(({ isLive }) => !isLive)} />
      {disconnectors.filter(({ isLive }) => !isLive).map((ring) => (
        <g key={ring.id} class='faint' transform={translate(ring.at)}>
          <RingFace {...ring} />
        </g>
      ))}
      <Wires kind='live' wires={wires.filter(({ isLive }) => isLive)} />
      <g key={lit}>
        <Wires kind='cut' wires={cut} />
        <Wires kind='lit' wires={conducting} />
      </g>
      <Rods kind='glow' rods={rodsOn(conducting)} />
      <Rods kind='resting' rods={rods.filter(({ isSliding }) => !isSliding)} />
      <Rods kind='sliding' rods={rods.filter(({ isSliding }) => isSliding)} />
      <Rods kind='lit' rods={rodsOn(conducting)} />
      <Rods kind='hit' rods={hit} />
      {[...rodsOn(own), ...hit].map((rod) => <RodName key={rod.id} {...rod} />)}
    </g>
  );
}

function rodsByButton({ wires }: Shapes): Map<string, string> {
  const pulls = new Map<string, string>();
  for (const { button, rod, isLive, conducts } of wires) {
    if (isLive && conducts) pulls.set(button, `${pulls.get(button) ?? 'pulls'} ${rod}`);
  }
  return pulls;
}

function framing({ level }: Play): { viewBox: string; magnification: number } {
  const [left, top, ownWidth, ownHeight] = frameOf(level);
  const width = Math.max(ownWidth, LEAST_FRAME.width);
  const height = Math.max(ownHeight, LEAST_FRAME.height);
  return {
    viewBox: [left - (width - ownWidth) / 2, top - (height - ownHeight) / 2, width, height].join(
      ' ',
    ),
    magnification: 1.3 * Math.max(width / LEAST_FRAME.width, height / LEAST_FRAME.height),
  };
}

import {
  clickablesAt,
  clickablesOf,
  type Level,
  type Play,
  shapesOf,
  type WireShape,
} from '@proj/slide-geometry';
import { frameOf } from '@proj/slide-geometry/pictures';
import { cellAt, classes, type Frame, Zoom, type ZoomInAt } from '@proj/ui';
import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { Controls } from './controls.js';
import { ContactMark, Rods, Signals } from './drawing.js';
import { partsNear } from './hit-testing.js';
import { StaticParts } from './static-parts.js';

interface StageProps {
  readonly play: Play;
  readonly signalled: readonly WireShape[];
  /** The parts to draw attention to. */
  readonly marked: readonly string[] | undefined;
  /** Whether they caused a collision, and so must not look like a hint. */
  readonly isBlame: boolean;
  readonly onPress: (id: string) => void;
}

/** Each of the first five levels fits in this, so their parts are drawn at one size. */
const LEAST_FRAME = { width: 29, height: 26 };
/** A phone needs the room more than the library's wide margin. */
const TRIM = 1;
/** A button is 2 units wide. It is hard to hit below 14 pixels, and easy from 25. */
const SCALES = { least: 7, comfortable: 12.5 };
/** A finger that stays longer is tracing a wire, and not pressing. */
const LONGEST_TAP_MILLISECONDS = 450;

export function Stage({ play, signalled, marked, isBlame, onPress }: StageProps): VNode {
  const svg = useRef<SVGSVGElement>(null);
  const touchedAt = useRef<number>(null);
  const [pointed, setPointed] = useState<string>();
  const [focused, setFocused] = useState<string>();
  const frame = useMemo(() => framing(play.level), [play.level]);
  const middle = [frame[0] + frame[2] / 2, frame[1] + frame[3] / 2] as const;
  const shapes = shapesOf(play);
  const parts = clickablesOf(shapes);
  const lit = play.status === 'playing' ? pointed ?? focused : undefined;

  // Between events only the sliding rods change, so a frame redraws nothing else.
  const still = useMemo(() => (
    <>
      <StaticParts shapes={shapes} lit={lit} />
      <Controls
        shapes={shapes}
        lit={lit}
        marked={marked ?? []}
        onFocus={(id) => {
          setPointed(undefined);
          setFocused(id);
        }}
        onKeyPress={onPress}
      />
      {shapes.contacts.map(({ point }, index) => <ContactMark key={index} at={point} />)}
    </>
  ), [play.releasedAt, play.lines, play.turns, play.status, shapes.rods.length, lit, marked]);

  const spot = useMemo(() => {
    const at = shapes.contacts[0]?.point ?? parts.find(({ id }) => marked?.includes(id))?.at;
    // A copy, so that the same hint is brought into view each time that it is asked for.
    return at && [...at] as const;
  }, [marked]);

  const point = (event: PointerEvent): void => {
    if (event.type === 'pointerdown') {
      touchedAt.current = event.pointerType === 'touch' ? event.timeStamp : null;
    }
    if (svg.current) setPointed(partsNear(shapes, event, svg.current)[0]?.id);
  };
  const press = (zoomInAt: ZoomInAt) => (event: MouseEvent): void => {
    const since = touchedAt.current;
    touchedAt.current = null;
    if (since !== null && event.timeStamp - since > LONGEST_TAP_MILLISECONDS) return;
    const near = svg.current ? partsNear(shapes, event, svg.current) : [];
    // A finger on two parts could start a collision that nobody meant.
    if (since !== null && near.length > 1 && zoomInAt(event)) return;
    // A screen reader's click has a target, but may have no place.
    const at = cellAt(event.target)?.join();
    const part = parts.find((known) => known.at.join() === at) ?? near[0];
    if (part) onPress(part.id);
  };

  return (
    <Zoom
      class='slide-stage'
      frame={frame}
      scales={SCALES}
      start={clickablesAt(shapes, middle, Infinity)[0]?.at}
      spot={spot}
    >
      {(zoomInAt) => (
        <svg
          ref={svg}
          class={classes(play.status, {
            blaming: isBlame,
            aiming: parts.some(({ id }) => id === pointed),
          })}
          viewBox={frame.join(' ')}
          role='group'
          aria-label='Puzzle'
          onPointerDown={point}
          onPointerMove={point}
          onPointerLeave={() => {
            setPointed(undefined);
          }}
          onClick={press(zoomInAt)}
        >
          <Rods kind='sliding' rods={shapes.rods.filter(({ isSliding }) => isSliding)} />
          {still}
          <Signals key={signalled} wires={signalled} />
        </svg>
      )}
    </Zoom>
  );
}

function framing(level: Level): Frame {
  const [outerLeft, outerTop, outerWidth, outerHeight] = frameOf(level);
  const [left, top] = [outerLeft + TRIM, outerTop + TRIM];
  const [ownWidth, ownHeight] = [outerWidth - 2 * TRIM, outerHeight - 2 * TRIM];
  const width = Math.max(ownWidth, LEAST_FRAME.width);
  const height = Math.max(ownHeight, LEAST_FRAME.height);
  return [left - (width - ownWidth) / 2, top - (height - ownHeight) / 2, width, height];
}

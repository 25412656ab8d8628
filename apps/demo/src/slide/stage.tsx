import { clickablesAt, clickablesOf, type Level, shapesOf } from '@proj/slide-geometry';
import { frameOf } from '@proj/slide-geometry/pictures';
import { classes, type Frame, Zoom } from '@proj/ui';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Controls } from './controls.js';
import { ContactMark, Rods, Signals } from './drawing.js';
import type { Puzzle } from './puzzle.js';
import { StaticParts } from './static-parts.js';
import { usePresses } from './use-presses.js';

/** Each of the first five levels fits in this, so their parts are drawn at one size. */
const LEAST_FRAME = { width: 29, height: 26 };
/** A phone needs the room more than the library's wide margin. */
const TRIM = 1;
/** A button is 2 units wide. It is hard to hit below 14 pixels, and easy from 25. */
const SCALES = { least: 7, comfortable: 12.5 };

export function Stage({ puzzle }: { readonly puzzle: Puzzle }): VNode {
  const { play, signalled, message: { marked, tone } } = puzzle;
  const press = (id: string): void => puzzle.press(id);
  const [pointed, setPointed] = useState<string>();
  const [focused, setFocused] = useState<string>();
  const frame = useMemo(() => framing(play.level), [play.level]);
  const middle = [frame[0] + frame[2] / 2, frame[1] + frame[3] / 2] as const;
  const shapes = shapesOf(play);
  const parts = clickablesOf(shapes);
  const handlersFor = usePresses(shapes, setPointed, press);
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
        onKeyPress={press}
      />
      {shapes.contacts.map(({ point }, index) => <ContactMark key={index} at={point} />)}
    </>
  ), [play.releasedAt, play.lines, play.turns, play.status, shapes.rods.length, lit, marked]);

  const spot = useMemo(() => {
    const at = shapes.contacts[0]?.point ?? parts.find(({ id }) => marked?.includes(id))?.at;
    // A copy, so that the same hint is brought into view each time that it is asked for.
    return at && [...at] as const;
  }, [marked]);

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
          class={classes(play.status, {
            // The button that caused a collision must not look like a hint.
            blaming: tone === 'bad',
            aiming: parts.some(({ id }) => id === pointed),
          })}
          viewBox={frame.join(' ')}
          role='group'
          aria-label='Puzzle'
          {...handlersFor(zoomInAt)}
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

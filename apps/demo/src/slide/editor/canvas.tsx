import type { Level, Point } from '@proj/slide-geometry';
import { partAt } from '@proj/slide-geometry/editing';
import { draftShapes, frameOf } from '@proj/slide-geometry/pictures';
import { type Frame, Zoom } from '@proj/ui';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { ButtonFace, RodName, Rods, SwitchFace, translate } from '../drawing.js';
import { StaticParts } from '../static-parts.js';
import { editor } from './editor.js';
import type { Review } from './review.js';
import { useCursor } from './use-cursor.js';

interface CanvasProps {
  /** Units from one point of the grid to the next. */
  readonly spacing: number;
  readonly review: Review | undefined;
}

/** The sheet is never smaller than this, and grows as parts come near its edge. */
const LEAST_SHEET = { from: -3, to: 27 };
const SCALES = { least: 7, comfortable: 14 };

export function Canvas({ spacing, review }: CanvasProps): VNode {
  const { level, anchor } = editor;
  const frame = useMemo(() => sheetFor(level), [level]);
  const { cursor, spot, handlers } = useCursor(frame, spacing);
  const shown = useMemo(() => anchor ? editor.resultAt(cursor) : level, [
    level,
    anchor,
    String(cursor),
  ]);
  const drawing = useMemo(() => <Drawing level={shown} locked={review?.locked ?? []} />, [
    shown,
    review,
  ]);

  const part = partAt(level, cursor);

  return (
    <Zoom
      class='slide-stage canvas'
      frame={frame}
      subject={editor.drafts.openCount}
      scales={SCALES}
      start={cursor}
      spot={spot}
    >
      {() => (
        <svg
          viewBox={frame.join(' ')}
          role='application'
          aria-label='Drawing. The arrow keys move the cursor, a digit takes a tool, Enter uses it, and Delete erases.'
          tabindex={0}
          {...handlers}
        >
          <Dots frame={frame} spacing={spacing} />
          {drawing}
          {review?.marks.map((at, index) =>
            at && <ProblemMark key={index} at={at} number={index + 1} />
          )}
          {anchor && <circle class='anchor' transform={translate(anchor)} r={0.45} />}
          <path
            class='cursor'
            transform={translate(cursor)}
            d='M-.9 0H-.3M.3 0H.9M0-.9V-.3M0 .3V.9'
          />
          <foreignObject width={1} height={1}>
            <p class='unseen' aria-live='polite'>
              {cursor.join(', ')}
              {part && `: ${part.kind} ${part.id}`}
            </p>
          </foreignObject>
        </svg>
      )}
    </Zoom>
  );
}

function Dots(
  { frame: [left, top, width, height], spacing }: {
    readonly frame: Frame;
    readonly spacing: number;
  },
): VNode {
  return (
    <>
      <pattern
        id='dots'
        x={-spacing / 2}
        y={-spacing / 2}
        width={spacing}
        height={spacing}
        patternUnits='userSpaceOnUse'
      >
        <circle class='dot' cx={spacing / 2} cy={spacing / 2} r={0.09} />
      </pattern>
      <rect x={left} y={top} width={width} height={height} fill='url(#dots)' />
    </>
  );
}

function Drawing(
  { level, locked }: { readonly level: Level; readonly locked: readonly string[] },
): VNode {
  const shapes = draftShapes(level);
  const { rods, buttons, disconnectors, junctions } = shapes;
  return (
    <g aria-hidden='true'>
      <Rods kind='locked' rods={rods.filter(({ id }) => locked.includes(id))} />
      <StaticParts shapes={shapes} lit={undefined} />
      {rods.map((rod, index) => <RodName key={index} {...rod} />)}
      {buttons.map((button, index) => (
        <g key={index} transform={translate(button.at)}>
          <ButtonFace {...button} />
        </g>
      ))}
      {[...disconnectors, ...junctions].map((part, index) => (
        <g key={index} transform={translate(part.at)}>
          <SwitchFace part={part} isNamed />
        </g>
      ))}
    </g>
  );
}

function ProblemMark({ at, number }: { readonly at: Point; readonly number: number }): VNode {
  return (
    <g class='problem' transform={translate(at)}>
      <circle r={1.45} />
      <text x={1.2} y={-1.1}>{number}</text>
    </g>
  );
}

function sheetFor(level: Level): Frame {
  const [ownLeft, ownTop, width, height] = frameOf(level);
  const [left, top] = [Math.min(ownLeft, LEAST_SHEET.from), Math.min(ownTop, LEAST_SHEET.from)];
  return [
    left,
    top,
    Math.max(ownLeft + width, LEAST_SHEET.to) - left,
    Math.max(ownTop + height, LEAST_SHEET.to) - top,
  ];
}

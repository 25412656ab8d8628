import type { Level, Point } from '@proj/slide-geometry';
import { partAt } from '@proj/slide-geometry/editing';
import { draftShapes, frameOf } from '@proj/slide-geometry/pictures';
import { boardKeys, type Frame, Zoom } from '@proj/ui';
import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { ButtonFace, RodName, Rods, SwitchFace, translate } from '../drawing.js';
import { StaticParts } from '../static-parts.js';
import { editor } from './editor.js';
import type { Review } from './review.js';
import { nudge, snap } from './snap.js';
import { shortcutOf, TOOLS } from './tools.js';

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
  const svg = useRef<SVGSVGElement>(null);
  /** Where a drag began, if it gave the tool its first point. */
  const dragStart = useRef<Point | undefined>(undefined);
  /** Where a finger or a pen came down. It may be about to scroll or pinch, so only a tap counts. */
  const touch = useRef<PointerEvent | undefined>(undefined);
  const [cursor, setCursor] = useState<Point>([12, 12]);
  const [spot, setSpot] = useState<Point>();
  const frame = useMemo(() => sheetFor(level), [level]);
  const [left, top, width, height] = frame;
  const shown = useMemo(() => anchor ? editor.resultAt(cursor) : level, [
    level,
    anchor,
    String(cursor),
  ]);
  const drawing = useMemo(() => <Drawing level={shown} locked={review?.locked ?? []} />, [
    shown,
    review,
  ]);

  const onSheet = (
    [x, y]: Point,
  ): Point => [
    Math.min(Math.max(x, left + 1), left + width - 1),
    Math.min(Math.max(y, top + 1), top + height - 1),
  ];
  const follow = ({ clientX, clientY }: MouseEvent): Point => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
      svg.current?.getScreenCTM()?.inverse(),
    );
    const at = snap(level, onSheet([x, y]), spacing, editor.step);
    if (String(at) !== String(cursor)) setCursor(at);
    setSpot(undefined);
    return at;
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const isPlain = !(event.ctrlKey || event.metaKey || event.altKey);
    const tool = TOOLS.find((each) => shortcutOf(each) === event.key);
    if (isPlain && tool) editor.take(tool);
    if (isPlain && ['Delete', 'Backspace'].includes(event.key)) editor.erase(cursor);
    boardKeys({
      onArrow: (heading) => {
        const at = onSheet(nudge(cursor, heading, spacing, editor.step));
        setCursor(at);
        setSpot(at);
      },
      onPress: () => {
        editor.choose(cursor);
      },
    })(event);
  };
  const part = partAt(level, cursor);

  return (
    <Zoom
      class='slide-stage canvas'
      frame={frame}
      subject={editor.drafts.openings}
      scales={SCALES}
      start={cursor}
      spot={spot}
    >
      {() => (
        <svg
          ref={svg}
          viewBox={frame.join(' ')}
          role='application'
          aria-label='Drawing. The arrow keys move the cursor, a digit takes a tool, Enter uses it, and Delete erases.'
          tabindex={0}
          onClick={() => {
            if (touch.current) editor.choose(follow(touch.current));
          }}
          onPointerMove={(event) => {
            if (event.pointerType === 'mouse' || event.buttons === 0) follow(event);
          }}
          onPointerDown={(event) => {
            touch.current = event.pointerType === 'mouse' ? undefined : event;
            if (touch.current) return;
            const at = follow(event);
            const begins = event.button === 0 && !anchor && editor.tool.steps.length === 2;
            dragStart.current = begins ? at : undefined;
            if (!begins) return;
            // A drag may end off the sheet.
            event.currentTarget.setPointerCapture(event.pointerId);
            editor.choose(at);
          }}
          onPointerUp={(event) => {
            const start = dragStart.current;
            if (touch.current || event.button !== 0 || (start && !editor.anchor)) return;
            const at = follow(event);
            // A press that stays in place gives only the first point, and the next press the second.
            if (!start || Math.hypot(at[0] - start[0], at[1] - start[1]) >= spacing) {
              editor.choose(at);
            }
          }}
          onPointerCancel={() => {
            if (!touch.current && dragStart.current) editor.cancel();
          }}
          onKeyDown={onKeyDown}
        >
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

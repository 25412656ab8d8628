import type { Point } from '@proj/slide-geometry';
import { boardKeys, type Frame, type Heading } from '@proj/ui';
import type { DOMAttributes } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { editor } from './editor.js';
import { nudge, snap } from './snap.js';
import { shortcutOf, TOOLS } from './tools.js';

type Handlers = DOMAttributes<SVGSVGElement>;

interface Cursor {
  readonly cursor: Point;
  /** Where a key has just moved it, to be brought into view. */
  readonly spot: Point | undefined;
  readonly handlers: Handlers;
}

/** The point on the sheet at which a mouse, a finger or the keyboard uses the tool. */
export function useCursor([left, top, width, height]: Frame, spacing: number): Cursor {
  const [cursor, setCursor] = useState<Point>([12, 12]);
  const [spot, setSpot] = useState<Point>();
  const onSheet = (
    [x, y]: Point,
  ): Point => [
    Math.min(Math.max(x, left + 1), left + width - 1),
    Math.min(Math.max(y, top + 1), top + height - 1),
  ];

  const pointerHandlers = usePointer(spacing, (svg, { clientX, clientY }) => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM()?.inverse());
    const at = snap(editor.level, onSheet([x, y]), spacing, editor.step);
    if (String(at) !== String(cursor)) setCursor(at);
    setSpot(undefined);
    return at;
  });
  const onArrow = (heading: Heading): void => {
    const at = onSheet(nudge(cursor, heading, spacing, editor.step));
    setCursor(at);
    setSpot(at);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const isPlain = !(event.ctrlKey || event.metaKey || event.altKey);
    const tool = TOOLS.find((each) => shortcutOf(each) === event.key);
    if (isPlain && tool) editor.take(tool);
    if (isPlain && ['Delete', 'Backspace'].includes(event.key)) editor.erase(cursor);
    boardKeys({ onArrow, onPress: () => editor.choose(cursor) })(event);
  };
  return { cursor, spot, handlers: { ...pointerHandlers, onKeyDown } };
}

/** `follow` moves the cursor to an event, and returns its point. */
function usePointer(
  spacing: number,
  follow: (svg: SVGSVGElement, event: MouseEvent) => Point,
): Handlers {
  /** Where a drag began, if it gave the tool its first point. */
  const dragStart = useRef<Point | undefined>(undefined);
  /** Where a finger or a pen came down. It may be about to scroll or pinch, so only a tap counts. */
  const touch = useRef<PointerEvent | undefined>(undefined);
  return {
    onClick: ({ currentTarget }) => {
      if (touch.current) editor.choose(follow(currentTarget, touch.current));
    },
    onPointerMove: (event) => {
      if (event.pointerType === 'mouse' || event.buttons === 0) follow(event.currentTarget, event);
    },
    onPointerDown: (event) => {
      touch.current = event.pointerType === 'mouse' ? undefined : event;
      if (touch.current) return;
      const at = follow(event.currentTarget, event);
      const begins = event.button === 0 && !editor.anchor && editor.tool.steps.length === 2;
      dragStart.current = begins ? at : undefined;
      if (!begins) return;
      // A drag may end off the sheet.
      event.currentTarget.setPointerCapture(event.pointerId);
      editor.choose(at);
    },
    onPointerUp: (event) => {
      const start = dragStart.current;
      if (touch.current || event.button !== 0 || (start && !editor.anchor)) return;
      const at = follow(event.currentTarget, event);
      // A press that stays in place gives only the first point, and the next press the second.
      if (!start || Math.hypot(at[0] - start[0], at[1] - start[1]) >= spacing) editor.choose(at);
    },
    onPointerCancel: () => {
      if (!touch.current && dragStart.current) editor.cancel();
    },
  };
}

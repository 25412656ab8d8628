import { clickablesOf, type Shapes } from '@proj/slide-geometry';
import { cellAt, type ZoomInAt } from '@proj/ui';
import type { DOMAttributes, TargetedPointerEvent } from 'preact';
import { useRef } from 'preact/hooks';
import { partsNear } from './hit-testing.js';

/** A finger that stays longer is tracing a wire, and not pressing. */
const LONGEST_TAP_MILLISECONDS = 450;

/** The handlers by which a mouse or a finger points at a part of the stage, and presses it. */
export function usePresses(
  shapes: Shapes,
  onPoint: (id: string | undefined) => void,
  onPress: (id: string) => void,
): (zoomInAt: ZoomInAt) => DOMAttributes<SVGSVGElement> {
  const touchedAt = useRef<number>(null);
  const point = (event: TargetedPointerEvent<SVGSVGElement>): void =>
    onPoint(partsNear(shapes, event, event.currentTarget)[0]?.id);
  return (zoomInAt) => ({
    onPointerDown: (event) => {
      touchedAt.current = event.pointerType === 'touch' ? event.timeStamp : null;
      point(event);
    },
    onPointerMove: point,
    onPointerLeave: () => onPoint(undefined),
    onClick: (event) => {
      const since = touchedAt.current;
      touchedAt.current = null;
      if (since !== null && event.timeStamp - since > LONGEST_TAP_MILLISECONDS) return;
      const near = partsNear(shapes, event, event.currentTarget);
      // A finger on two parts could start a collision that nobody meant.
      if (since !== null && near.length > 1 && zoomInAt(event)) return;
      // A screen reader's click has a target, but may have no place.
      const at = cellAt(event.target)?.join();
      const part = clickablesOf(shapes).find((known) => known.at.join() === at) ?? near[0];
      if (part) onPress(part.id);
    },
  });
}

import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from './button.js';

/** Magnifies around a place on the screen, and says whether it could. */
export type ZoomInAt = (place: Pick<MouseEvent, 'clientX' | 'clientY'>) => boolean;

interface ZoomProps {
  readonly class: string;
  /** The greatest magnification that is of use. Under 1.5, there are no buttons. */
  readonly most: number;
  readonly children: (zoomInAt: ZoomInAt) => VNode;
}

const STEP = 1.5;

/** Fits a drawing into a box, and lets a large one be magnified and scrolled. */
export function Zoom({ class: name, most, children }: ZoomProps): VNode {
  const [wanted, setWanted] = useState(0);
  const mostSteps = Math.max(0, Math.floor(Math.log(most) / Math.log(STEP)));
  const steps = Math.min(wanted, mostSteps);
  const view = useRef<HTMLDivElement>(null);
  /** The point that stays put: in pixels within the box, and as shares of the drawing. */
  const pivot = useRef({ x: 0, y: 0, across: 0, down: 0 });

  const zoomBy = (change: number, place?: Parameters<ZoomInAt>[0]): boolean => {
    const box = view.current;
    if (!box) return false;
    const { left, top, width, height } = box.getBoundingClientRect();
    const [x, y] = place ? [place.clientX - left, place.clientY - top] : [width / 2, height / 2];
    pivot.current = {
      x,
      y,
      across: (box.scrollLeft + x) / box.scrollWidth,
      down: (box.scrollTop + y) / box.scrollHeight,
    };
    setWanted(Math.min(steps + change, mostSteps));
    return steps < mostSteps;
  };
  useLayoutEffect(() => {
    const [box, { x, y, across, down }] = [view.current, pivot.current];
    box?.scrollTo(across * box.scrollWidth - x, down * box.scrollHeight - y);
  }, [steps]);

  const size = `${100 * STEP ** steps}%`;
  return (
    <div class={`zoom ${name}`}>
      <div class='zoom-window' ref={view}>
        <div class='zoom-sheet' style={{ width: size, height: size }}>
          {children((place) => zoomBy(2, place))}
        </div>
      </div>
      {mostSteps > 0 && (
        <div class='row zoom-buttons'>
          <Button
            label='Zoom out'
            icon='minus'
            look='bare'
            isDisabled={steps === 0}
            onPress={() => zoomBy(-1)}
          />
          <Button
            label='Zoom in'
            icon='plus'
            look='bare'
            isDisabled={steps === mostSteps}
            onPress={() => zoomBy(1)}
          />
        </div>
      )}
    </div>
  );
}

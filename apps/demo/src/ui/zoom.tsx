import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from './button.js';

interface ZoomProps {
  readonly class: string;
  /** The greatest magnification that is of use. Under 1.5, there are no buttons. */
  readonly most: number;
  readonly children: ComponentChildren;
}

const STEP = 1.5;

/** Fits a drawing into a box, and lets a large one be magnified and scrolled. */
export function Zoom({ class: name, most, children }: ZoomProps): VNode {
  const [wanted, setWanted] = useState(0);
  const mostSteps = Math.max(0, Math.floor(Math.log(most) / Math.log(STEP)));
  const steps = Math.min(wanted, mostSteps);
  const view = useRef<HTMLDivElement>(null);
  const centre = useRef({ x: 0.5, y: 0.5 });

  const zoomBy = (change: number) => (): void => {
    const box = view.current;
    if (!box) return;
    centre.current = {
      x: (box.scrollLeft + box.clientWidth / 2) / box.scrollWidth,
      y: (box.scrollTop + box.clientHeight / 2) / box.scrollHeight,
    };
    setWanted(steps + change);
  };
  useLayoutEffect(() => {
    const box = view.current;
    box?.scrollTo(
      centre.current.x * box.scrollWidth - box.clientWidth / 2,
      centre.current.y * box.scrollHeight - box.clientHeight / 2,
    );
  }, [steps]);

  const size = `${100 * STEP ** steps}%`;
  return (
    <div class={`zoom ${name}`}>
      <div class='zoom-window' ref={view}>
        <div class='zoom-sheet' style={{ width: size, height: size }}>{children}</div>
      </div>
      {mostSteps > 0 && (
        <div class='row zoom-buttons'>
          <Button
            label='Zoom out'
            icon='minus'
            look='bare'
            isDisabled={steps === 0}
            onPress={zoomBy(-1)}
          />
          <Button
            label='Zoom in'
            icon='plus'
            look='bare'
            isDisabled={steps === mostSteps}
            onPress={zoomBy(1)}
          />
        </div>
      )}
    </div>
  );
}

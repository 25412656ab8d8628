import type { RefObject, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Button } from './button.js';
import { classes } from './classes.js';
import { usePinch } from './pinch.js';
import { hold, type Point, reveal, type ScreenPlace } from './viewport.js';

/** An SVG `viewBox`. */
export type Frame = readonly [left: number, top: number, width: number, height: number];

/** Magnifies around a place on the screen, and says whether it could. */
export type ZoomInAt = (place: ScreenPlace) => boolean;

interface ZoomProps {
  readonly class: string;
  readonly frame: Frame;
  /** Names what is drawn. The zoom lasts until this changes, or without it, until the frame's size does. */
  readonly subject?: unknown;
  /** In pixels a unit. A drawing that would fit only below `least` opens at `comfortable`. */
  readonly scales: { readonly least: number; readonly comfortable: number };
  /** What to show first, if not all fits. */
  readonly start: Point | undefined;
  /** It is brought into view whenever it is a new object. */
  readonly spot: Point | undefined;
  readonly children: (zoomInAt: ZoomInAt) => VNode;
}

const STEP = 1.5;
const LEAST_ZOOM = 1.05;

/** A stage that fits its drawing, or magnifies it at a pinch and scrolls it. The buttons come beside it. */
export function Zoom(props: ZoomProps): VNode {
  const { class: name, frame: [, , width, height], scales, children } = props;
  const box = useRef<HTMLDivElement>(null);
  const { fit, scale, isWhole, isLargest, zoomBy } = useZoom(box, props);
  const lengthOf = (units: number): string => (isWhole ? '100%' : `max(100%, ${units * scale}px)`);
  const zoomInAt: ZoomInAt = (place) => {
    if (!isLargest) zoomBy(STEP ** 2, hold(box.current, place));
    return !isLargest;
  };
  return (
    <>
      <div class={`stage zoom-window ${name}`} ref={box}>
        <div
          class={classes('zoom-sheet', { whole: isWhole })}
          style={{ width: lengthOf(width), height: lengthOf(height) }}
        >
          {children(zoomInAt)}
        </div>
      </div>
      {(fit < scales.comfortable || !isWhole) && (
        <div class='zoom-buttons'>
          <Button
            label='Zoom out'
            icon='minus'
            look='bare'
            isDisabled={isWhole}
            onPress={() => zoomBy(1 / STEP)}
          />
          <Button
            label='Zoom in'
            icon='plus'
            look='bare'
            isDisabled={isLargest}
            onPress={() => zoomBy(STEP)}
          />
        </div>
      )}
    </>
  );
}

interface Zooming {
  /** The scale at which all of the drawing fits. */
  readonly fit: number;
  readonly scale: number;
  readonly isWhole: boolean;
  readonly isLargest: boolean;
  /** `scroll` runs once the new scale is drawn. */
  readonly zoomBy: (factor: number, scroll?: () => void) => void;
}

function useZoom(box: RefObject<HTMLElement | null>, props: ZoomProps): Zooming {
  const { frame: [left, top, width, height], scales, start, spot } = props;
  const [fit, setFit] = useState(Infinity);
  const [wanted, setWanted] = useState<{ scale: number; scroll?: () => void }>({ scale: 0 });
  const isWhole = wanted.scale < fit * LEAST_ZOOM;
  const scale = isWhole ? fit : wanted.scale;
  const most = 2 * scales.comfortable;
  const measure = (): number =>
    Math.min((box.current?.offsetWidth ?? 0) / width, (box.current?.offsetHeight ?? 0) / height);

  // This takes hold before a frame of a new size is drawn, so that what is in view stays there.
  const scrollBack = useMemo(() => hold(box.current), [width, height]);
  useLayoutEffect(() => {
    setFit(measure());
    scrollBack();
    const observer = new ResizeObserver(() => setFit(measure()));
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, [width, height]);
  useLayoutEffect(() => {
    const scroll = (): void => reveal(box.current, spot ?? start);
    setWanted({ scale: measure() < scales.least ? scales.comfortable : 0, scroll });
  }, [props.subject ?? `${width} ${height}`]);
  useLayoutEffect(() => wanted.scroll?.(), [wanted]);
  useLayoutEffect(() => reveal(box.current, spot), [spot, left, top]);

  const zoomBy: Zooming['zoomBy'] = (factor, scroll = hold(box.current)) => {
    const next = scale * factor;
    // Whoever zooms all the way out wants to see it all, even when it grows.
    setWanted({ scale: next < fit * LEAST_ZOOM ? 0 : Math.min(next, most), scroll });
  };
  usePinch(box, (first) => {
    const scrollTo = hold(box.current, first);
    return (factor, place) => zoomBy(factor, () => scrollTo(place));
  });
  return { fit, scale, isWhole, isLargest: scale >= most, zoomBy };
}

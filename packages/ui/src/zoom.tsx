import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Button } from './button.js';
import { classes } from './classes.js';
import { type ScreenPlace, usePinch } from './pinch.js';

type Point = readonly [x: number, y: number];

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
/** A spot that is fewer pixels than this from an edge is hardly in view. */
const MARGIN = 32;

/** A stage that fits its drawing, or magnifies it at a pinch and scrolls it. The buttons come beside it. */
export function Zoom(props: ZoomProps): VNode {
  const { class: name, frame, scales, start, spot, children } = props;
  const [left, top, width, height] = frame;
  const subject = props.subject ?? `${width} ${height}`;
  const view = useRef<HTMLDivElement>(null);
  const [fit, setFit] = useState(Infinity);
  /** The scale that was asked for, and how to scroll once it is drawn. */
  const [wanted, setWanted] = useState<{ scale: number; scroll?: () => void }>({ scale: 0 });
  const isWhole = wanted.scale < fit * LEAST_ZOOM;
  const scale = isWhole ? fit : wanted.scale;
  const most = 2 * scales.comfortable;

  const toScreen = (): DOMMatrix | undefined =>
    view.current?.querySelector('svg')?.getScreenCTM() ?? undefined;
  const measure = (): number =>
    Math.min((view.current?.offsetWidth ?? 0) / width, (view.current?.offsetHeight ?? 0) / height);

  const reveal = (point: Point | undefined): void => {
    const box = view.current;
    if (!box || !point) return;
    const { x, y } = new DOMPoint(...point).matrixTransform(toScreen());
    const edges = box.getBoundingClientRect();
    const clearance = Math.min(x - edges.left, edges.right - x, y - edges.top, edges.bottom - y);
    if (clearance > MARGIN) return;
    box.scrollBy(x - edges.left - edges.width / 2, y - edges.top - edges.height / 2);
  };

  /** Takes hold of the point of the drawing that is at a place, so as to scroll it to another later. */
  const hold = (place: ScreenPlace): (to?: ScreenPlace) => void => {
    const point = new DOMPoint(place.clientX, place.clientY).matrixTransform(toScreen()?.inverse());
    return ({ clientX, clientY } = place) => {
      const { x, y } = point.matrixTransform(toScreen());
      view.current?.scrollBy(Math.round(x - clientX), Math.round(y - clientY));
    };
  };

  const middle = (): ScreenPlace => {
    const { x, y, width, height } = view.current?.getBoundingClientRect() ?? new DOMRect();
    return { clientX: x + width / 2, clientY: y + height / 2 };
  };

  // This takes hold before a frame of a new size is drawn, so that what is in view stays there.
  const scrollBack = useMemo(() => hold(middle()), [width, height]);
  useLayoutEffect(() => {
    setFit(measure());
    scrollBack();
    const observer = new ResizeObserver(() => {
      setFit(measure());
    });
    if (view.current) observer.observe(view.current);
    return () => {
      observer.disconnect();
    };
  }, [width, height]);
  useLayoutEffect(() => {
    setWanted({
      scale: measure() < scales.least ? scales.comfortable : 0,
      scroll: () => {
        reveal(spot ?? start);
      },
    });
  }, [subject]);
  useLayoutEffect(() => wanted.scroll?.(), [wanted]);
  useLayoutEffect(() => {
    reveal(spot);
  }, [spot, left, top]);

  const zoomBy = (factor: number, place = middle()): boolean => {
    if (factor > 1 && scale >= most) return false;
    zoomTo(scale * factor, hold(place));
    return true;
  };
  const zoomTo = (next: number, scroll: () => void): void => {
    // Whoever zooms all the way out wants to see it all, even when it grows.
    setWanted({ scale: next < fit * LEAST_ZOOM ? 0 : Math.min(next, most), scroll });
  };
  usePinch(view, (first) => {
    const scrollTo = hold(first);
    return (factor, place) => {
      zoomTo(scale * factor, () => {
        scrollTo(place);
      });
    };
  });

  const lengthOf = (units: number): string => (isWhole ? '100%' : `max(100%, ${units * scale}px)`);
  return (
    <>
      <div class={`stage zoom-window ${name}`} ref={view}>
        <div
          class={classes('zoom-sheet', { whole: isWhole })}
          style={{ width: lengthOf(width), height: lengthOf(height) }}
        >
          {children((place) => zoomBy(STEP ** 2, place))}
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
            isDisabled={scale >= most}
            onPress={() => zoomBy(STEP)}
          />
        </div>
      )}
    </>
  );
}

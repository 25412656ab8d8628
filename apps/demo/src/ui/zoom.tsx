import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from './button.js';
import { classes } from './classes.js';

type Point = readonly [x: number, y: number];

/** An SVG `viewBox`. */
export type Frame = readonly [left: number, top: number, width: number, height: number];

/** Magnifies around a place on the screen, and says whether it could. */
export type ZoomInAt = (place: Pick<MouseEvent, 'clientX' | 'clientY'>) => boolean;

interface ZoomProps {
  readonly class: string;
  readonly frame: Frame;
  /** In pixels a unit. A drawing that would fit only below `least` opens at `comfortable`. */
  readonly scales: { readonly least: number; readonly comfortable: number };
  /** What to show first, if not all fits. */
  readonly start: Point | undefined;
  /** It is brought into view whenever it is a new object. */
  readonly spot: Point | undefined;
  readonly children: (zoomInAt: ZoomInAt) => VNode;
}

const STEP = 1.5;
/** A spot that is fewer pixels than this from an edge is hardly in view. */
const MARGIN = 32;

/** A stage that fits its drawing, or magnifies and scrolls it. The buttons come beside it. */
export function Zoom({ class: name, frame, scales, start, spot, children }: ZoomProps): VNode {
  const [left, top, width, height] = frame;
  const view = useRef<HTMLDivElement>(null);
  const [fit, setFit] = useState(Infinity);
  /** The scale that was asked for, and how to scroll once it is drawn. */
  const [wanted, setWanted] = useState<{ scale: number; scroll?: () => void }>({ scale: 0 });
  const isWhole = wanted.scale < fit * 1.05;
  const scale = isWhole ? fit : wanted.scale;
  const most = 2 * scales.comfortable;

  const reveal = (point: Point | undefined): void => {
    const box = view.current;
    const toScreen = box?.querySelector('svg')?.getScreenCTM();
    if (!box || !toScreen || !point) return;
    const { x, y } = new DOMPoint(...point).matrixTransform(toScreen);
    const edges = box.getBoundingClientRect();
    const clearance = Math.min(x - edges.left, edges.right - x, y - edges.top, edges.bottom - y);
    if (clearance > MARGIN) return;
    box.scrollBy(x - edges.left - edges.width / 2, y - edges.top - edges.height / 2);
  };

  useLayoutEffect(() => {
    const box = view.current;
    if (!box) return undefined;
    const measure = (): number => Math.min(box.offsetWidth / width, box.offsetHeight / height);
    setFit(measure());
    setWanted({
      scale: measure() < scales.least ? scales.comfortable : 0,
      scroll: () => {
        reveal(spot ?? start);
      },
    });
    const observer = new ResizeObserver(() => {
      setFit(measure());
    });
    observer.observe(box);
    return () => {
      observer.disconnect();
    };
  }, [width, height]);
  useLayoutEffect(() => wanted.scroll?.(), [wanted]);
  useLayoutEffect(() => {
    reveal(spot);
  }, [spot, left, top]);

  const zoomBy = (factor: number, place?: Parameters<ZoomInAt>[0]): boolean => {
    const box = view.current;
    if (!box || (factor > 1 && scale >= most)) return false;
    const edges = box.getBoundingClientRect();
    const x = place ? place.clientX - edges.left : edges.width / 2;
    const y = place ? place.clientY - edges.top : edges.height / 2;
    // The same share of the drawing is to lie left of that point, and above it.
    const across = (box.scrollLeft + x) / box.scrollWidth;
    const down = (box.scrollTop + y) / box.scrollHeight;
    setWanted({
      scale: Math.min(scale * factor, most),
      scroll: () => {
        box.scrollTo(across * box.scrollWidth - x, down * box.scrollHeight - y);
      },
    });
    return true;
  };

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

// Scrolling a box that holds an SVG drawing.

/** In the drawing's units. */
export type Point = readonly [x: number, y: number];

export type ScreenPlace = Pick<MouseEvent, 'clientX' | 'clientY'>;

/** A point that is fewer pixels than this from an edge is hardly in view. */
const MARGIN = 32;

function toScreen(box: Element | null): DOMMatrix | undefined {
  return box?.querySelector('svg')?.getScreenCTM() ?? undefined;
}

function middleOf(box: Element | null): ScreenPlace {
  const { x, y, width, height } = box?.getBoundingClientRect() ?? new DOMRect();
  return { clientX: x + width / 2, clientY: y + height / 2 };
}

export function reveal(box: Element | null, point: Point | undefined): void {
  if (!box || !point) return;
  const { x, y } = new DOMPoint(...point).matrixTransform(toScreen(box));
  const edges = box.getBoundingClientRect();
  const clearance = Math.min(x - edges.left, edges.right - x, y - edges.top, edges.bottom - y);
  if (clearance > MARGIN) return;
  box.scrollBy(x - edges.left - edges.width / 2, y - edges.top - edges.height / 2);
}

/** Takes hold of the point of the drawing that is at a place, so as to scroll it to another later. */
export function hold(box: Element | null, place = middleOf(box)): (to?: ScreenPlace) => void {
  const point = new DOMPoint(place.clientX, place.clientY).matrixTransform(
    toScreen(box)?.inverse(),
  );
  return ({ clientX, clientY } = place) => {
    const { x, y } = point.matrixTransform(toScreen(box));
    box?.scrollBy(Math.round(x - clientX), Math.round(y - clientY));
  };
}

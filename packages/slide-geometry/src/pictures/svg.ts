import { escapeMarkup } from '@proj/common';
import { boxOf } from '../geometry/box.js';
import { coordinates, moved } from '../geometry/vector.js';
import type { Inspection } from '../level/inspect.js';
import { BULGES, type Level, type Point, RADIUS, ROD_WIDTH } from '../level/level.js';
import { isStraight, legsOf } from '../level/paths.js';
import { runsOf } from '../level/runs.js';
import type { Play } from '../play/play.js';
import {
  type RodShape,
  type Shapes,
  shapesOf,
  type Stroke,
  type WireShape,
} from '../play/shapes.js';
import { draftShapes } from './draft.js';
import { jointsOf } from './joints.js';

const PAPER = '#f4f1ea';
const INK = '#333333';
const FAINT = '#d9d5cc';
const PURPLE = '#8e24aa';
const TEAL = '#00695c';
const ALARM = '#d32f2f';

const MARGIN = 3;
const PIXELS_A_UNIT = 15;
const MOST_PIXELS = 4000;

/**
 * Draws a moment of play. Every moment of a level has the same frame.
 *
 * Each part that can be clicked is a group with its id, after `escapeMarkup`, in `data-id`. For a
 * style sheet, the groups have the classes `wires`, `rod`, `button`, `disconnector`, `junction`, `relay`
 * and `labels`, and also `faint` or `hit`. The background is `paper`, and a collision's ring `contact`.
 *
 * @param play - The moment to draw.
 * @param options - `labels: false` leaves out the ids.
 * @returns A standalone SVG document, in which names and ids are escaped.
 * @example
 * ```ts
 * import { startPlay } from '@proj/slide-geometry';
 * import { campaignLevel } from '@proj/slide-geometry/campaign';
 * import { drawSvg } from '@proj/slide-geometry/pictures';
 *
 * const svg = drawSvg(startPlay(campaignLevel(1)), { labels: false });
 * console.log(svg.split('\n')[1]); // => <title>Level 1</title>
 * ```
 */
export function drawSvg(play: Play, { labels = true }: {
  /** Whether to write the ids of the parts. It is true by default. */
  readonly labels?: boolean | undefined;
} = {}): string {
  return document(play.level, shapesOf(play), labels, []);
}

/**
 * Draws a level that may be invalid, with its problems marked.
 *
 * @param inspection - What `inspectLevel` found.
 * @param options - `labels: false` leaves out the ids.
 * @returns A standalone SVG document. Each problem that has a place gets a ring there, numbered by its
 * place in the list and with its message as a tooltip.
 */
export function drawInspectionSvg({ draft, problems }: Inspection, { labels = true }: {
  /** Whether to write the ids of the parts. It is true by default. */
  readonly labels?: boolean | undefined;
} = {}): string {
  const byPlace = new Map<string, { at: Point; numbers: number[] }>();
  problems.forEach(({ at }, index) => {
    if (at) {
      byPlace.set(String(at), {
        at,
        numbers: [...byPlace.get(String(at))?.numbers ?? [], index + 1],
      });
    }
  });
  const marks = Array.from(byPlace.values(), ({ at, numbers }) => {
    const messages = numbers.map((number) => escapeMarkup(problems[number - 1].message));
    const ring = circle(
      at,
      1.4,
      `fill="${ALARM}" fill-opacity=".12" stroke="${ALARM}" stroke-width="0.16"`,
    );
    return `<g><title>${messages.join('; ')}</title>${ring}${
      text(numbers.join(), moved(at, [-1.3, -1.7]), 90, ALARM)
    }</g>`;
  });
  return document(draft, draftShapes(draft), labels, marks);
}

function document(level: Level, shapes: Shapes, labels: boolean, marks: readonly string[]): string {
  const [left, top, width, height] = frameOf(level);
  const scale = Math.min(PIXELS_A_UNIT, MOST_PIXELS / Math.max(width, height));
  const [pixelsWide, pixelsHigh] = [width, height].map((side) => Math.ceil(side * scale));
  const collided = new Set(shapes.contacts.flatMap(({ rods }) => rods));

  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${pixelsWide}" height="${pixelsHigh}" viewBox="${left} ${top} ${width} ${height}" role="img" font-family="sans-serif" text-anchor="middle" fill="none" stroke-linecap="round" stroke-linejoin="round">`,
    `<title>${escapeMarkup(level.name ?? 'A slide level')}</title>`,
    `<rect class="paper" x="${left}" y="${top}" width="${width}" height="${height}" fill="${PAPER}"/>`,
    // Faint wires go first, because a live one may share their trunk.
    group('wires faint', wiring(shapes.wires.filter(({ isLive }) => !isLive), FAINT)),
    group('wires', wiring(shapes.wires.filter(({ isLive }) => isLive), INK)),
    ...shapes.rods.map((rod) => {
      const isHit = collided.has(rod.id);
      return group(isHit ? 'rod hit' : 'rod', [path(rodPath(rod), isHit ? ALARM : INK, ROD_WIDTH)]);
    }),
    ...shapes.disconnectors.map((part) => switchGroup('disconnector', part, disconnector(part))),
    ...shapes.junctions.map((part) => switchGroup('junction', part, junction(part))),
    ...shapes.relays.map((part, index) =>
      group(part.isLive ? 'relay' : 'relay faint', relay(part, index))
    ),
    ...shapes.buttons.map(({ id, at }) =>
      group('button', [circle(at, RADIUS, `fill="${INK}"`)], id)
    ),
    ...shapes.contacts.map(({ point }) =>
      circle(point, 0.7, `class="contact" stroke="${ALARM}" stroke-width="0.12"`)
    ),
    // A label lies on its button, and must not take its clicks.
    ...labels ? ['<g class="labels" pointer-events="none">', ...idLabels(shapes), '</g>'] : [],
    ...marks,
    '</svg>',
  ].join('\n');
}

/**
 * Finds the box that holds every moment of a level, with a margin.
 *
 * @param level - A level, which need not be valid.
 * @returns The four numbers of an SVG `viewBox`.
 */
export function frameOf(level: Level): [left: number, top: number, width: number, height: number] {
  const { rods, buttons, disconnectors, junctions, relays, wires } = level;
  const points = [
    ...rods.flatMap((
      { stop, tip, arcs },
    ) => [stop, tip, ...arcs.map(({ at, bulge }) => moved(at, BULGES[bulge], RADIUS))]),
    ...[...buttons, ...disconnectors, ...junctions, ...relays].map(({ at }) => at),
    ...relays.flatMap(({ receivers }) => receivers),
    ...wires.flatMap(({ via }) => via),
  ];
  const { min, max } = boxOf(points.length > 0 ? points : [[0, 0]]);
  return [
    min[0] - MARGIN,
    min[1] - MARGIN,
    max[0] - min[0] + 2 * MARGIN,
    max[1] - min[1] + 2 * MARGIN,
  ];
}

function wiring(wires: readonly WireShape[], color: string): string[] {
  // Only a draft has legs that are not straight.
  const crooked = wires.flatMap(({ sections }) => sections.flatMap(legsOf))
    .filter((leg) => !isStraight(leg));
  return [
    ...[...runsOf(wires).map(({ min, max }) => [min, max]), ...crooked].map((leg) =>
      path(polyline(leg), color, 0.07)
    ),
    ...jointsOf(wires).map((joint) => circle(joint, 0.22, `fill="${color}"`)),
  ];
}

/**
 * Draws a rod with its stop bar.
 *
 * @param rod - One of the rods from `shapesOf`.
 * @returns SVG path data, which a canvas's `Path2D` also takes.
 */
export function rodPath({ strokes, bar }: RodShape): string {
  const command = (stroke: Stroke, index: number): string =>
    (index === 0 ? `M${coordinates(stroke.from)}` : '')
    + (stroke.kind === 'arc' ? `A${RADIUS},${RADIUS} 0 0 ${Number(stroke.isClockwise)} ` : 'L')
    + coordinates(stroke.to);
  return polyline(bar) + strokes.map(command).join('');
}

function disconnector({ at, line, isLive }: Shapes['disconnectors'][number]): string {
  const along: Point = line === 'horizontal' ? [1, 0] : [0, 1];
  return ring(at, polyline([moved(at, along, -0.7), moved(at, along, 0.7)]), isLive);
}

function junction({ at, arms, isLive }: Shapes['junctions'][number]): string {
  const hub = circle(at, 0.26, `fill="${isLive ? PURPLE : FAINT}"`);
  return ring(at, arms.map((arm) => polyline([at, moved(at, BULGES[arm], 0.8)])).join(''), isLive)
    + hub;
}

function ring(at: Point, lines: string, isLive: boolean): string {
  const paint = `fill="${PAPER}" stroke="${isLive ? INK : FAINT}" stroke-width="0.14"`;
  return circle(at, RADIUS - 0.07, paint) + path(lines, isLive ? PURPLE : FAINT, 0.28);
}

/** The sender is solid. It and its receivers bear the relay's number. */
function relay({ at, receivers, isLive }: Shapes['relays'][number], index: number): string[] {
  const color = isLive ? TEAL : FAINT;
  const plate = (centre: Point, fill: string, ink: string): string =>
    `<rect transform="translate(${
      coordinates(centre)
    })" x="-.8" y="-.8" width="1.6" height="1.6" rx=".3" fill="${fill}" stroke="${color}" stroke-width="0.14"/>`
    + text(String(index + 1), centre, 100, ink);
  return [plate(at, color, PAPER), ...receivers.map((receiver) => plate(receiver, PAPER, color))];
}

/** Set at 100 times the size and scaled down, because renderers round the metrics of tiny fonts. */
function text(content: string, at: Point, size: number, fill: string): string {
  const place = `transform="translate(${coordinates(at)}) scale(.01)" y="${size * 0.35}"`;
  return `<text ${place} font-size="${size}" fill="${fill}">${escapeMarkup(content)}</text>`;
}

function idLabels({ rods, buttons, disconnectors, junctions, relays }: Shapes): string[] {
  const sizeToFit = (id: string): number =>
    Math.min(105, Math.ceil(240 / Math.max(1, escapeMarkup(id).length)));
  const besideBar = ({ bar: [a, b] }: RodShape): Point =>
    a[0] === b[0] ? [a[0], Math.min(a[1], b[1]) - 0.6] : [Math.max(a[0], b[0]) + 0.85, a[1]];
  return [
    ...rods.map((rod) => text(rod.id, besideBar(rod), 65, '#6b6b6b')),
    ...[...disconnectors, ...junctions, ...relays].map(({ id, at }) =>
      text(id, moved(at, [1.3, -1.1]), 65, '#6b6b6b')
    ),
    ...buttons.map(({ id, at }) => text(id, at, sizeToFit(id), '#fff')),
  ];
}

function group(classes: string, content: readonly string[], id?: string): string {
  const dataId = id === undefined ? '' : ` data-id="${escapeMarkup(id)}"`;
  return `<g class="${classes}"${dataId}>${content.join('\n')}</g>`;
}

function switchGroup(
  kind: string,
  { id, isLive }: { id: string; isLive: boolean },
  face: string,
): string {
  return isLive ? group(kind, [face], id) : group(`${kind} faint`, [face]);
}

function polyline(points: readonly Point[]): string {
  return `M${points.map(coordinates).join('L')}`;
}

function path(data: string, color: string, width: number): string {
  return `<path d="${data}" stroke="${color}" stroke-width="${width}"/>`;
}

function circle(centre: Point, radius: number, paint: string): string {
  return `<circle transform="translate(${coordinates(centre)})" r="${radius}" ${paint}/>`;
}

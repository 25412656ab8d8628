import { boxOf } from '../geometry/box.js';
import { coordinates, moved } from '../geometry/vector.js';
import { escapeControls } from '../input/text.js';
import { type Level, type Point, RADIUS, ROD_WIDTH } from '../level/level.js';
import { modelOf } from '../level/model.js';
import { runsOf } from '../level/runs.js';
import type { Play } from '../play/play.js';
import {
  type RodShape,
  type Shapes,
  shapesOf,
  type Stroke,
  type WireShape,
} from '../play/shapes.js';
import { jointsOf } from './joints.js';

const PAPER = '#f4f1ea';
const INK = '#333333';
const FAINT = '#d9d5cc';
const PURPLE = '#8e24aa';
const ALARM = '#d32f2f';

const MARGIN = 3;
const PIXELS_A_UNIT = 15;
const MOST_PIXELS = 4000;

/**
 * Draws a moment of play. Every moment of a level has the same frame.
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
  const shapes = shapesOf(play);
  const [left, top, width, height] = frameOf(play.level);
  const scale = Math.min(PIXELS_A_UNIT, MOST_PIXELS / Math.max(width, height));
  const [pixelsWide, pixelsHigh] = [width, height].map((side) => Math.ceil(side * scale));
  const collided = new Set(shapes.contacts.flatMap(({ rods }) => rods));

  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${pixelsWide}" height="${pixelsHigh}" viewBox="${left} ${top} ${width} ${height}" role="img" fill="none" stroke-linecap="round" stroke-linejoin="round">`,
    `<title>${escapeText(play.level.name ?? 'A slide level')}</title>`,
    `<rect x="${left}" y="${top}" width="${width}" height="${height}" fill="${PAPER}"/>`,
    // Faint wires go first, because a live one may share their trunk.
    ...wiring(shapes.wires.filter(({ isLive }) => !isLive), FAINT),
    ...wiring(shapes.wires.filter(({ isLive }) => isLive), INK),
    ...shapes.rods.map((rod) => path(rodPath(rod), collided.has(rod.id) ? ALARM : INK, ROD_WIDTH)),
    ...shapes.disconnectors.map(disconnector),
    ...shapes.buttons.map(({ at }) => circle(at, RADIUS, `fill="${INK}"`)),
    ...shapes.contacts.map(({ point }) =>
      circle(point, 0.7, `stroke="${ALARM}" stroke-width="0.12"`)
    ),
    ...(labels ? idLabels(shapes) : []),
    '</svg>',
  ].join('\n');
}

/**
 * Finds the box that holds every moment of a level, with a margin.
 *
 * @param level - A valid level.
 * @returns The four numbers of an SVG `viewBox`.
 */
export function frameOf(level: Level): [left: number, top: number, width: number, height: number] {
  const { tracks, wires } = modelOf(level);
  const { min, max } = boxOf([
    ...tracks.flatMap(({ box }) => [box.min, box.max]),
    ...wires.flatMap(({ points }) => points),
  ]);
  return [
    min[0] - MARGIN,
    min[1] - MARGIN,
    max[0] - min[0] + 2 * MARGIN,
    max[1] - min[1] + 2 * MARGIN,
  ];
}

function wiring(wires: readonly WireShape[], color: string): string[] {
  return [
    ...runsOf(wires).map(({ min, max }) => path(polyline([min, max]), color, 0.07)),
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
  const paint = `fill="${PAPER}" stroke="${isLive ? INK : FAINT}" stroke-width="0.14"`;
  const bar = polyline([moved(at, along, -0.7), moved(at, along, 0.7)]);
  return circle(at, RADIUS - 0.07, paint) + path(bar, isLive ? PURPLE : FAINT, 0.28);
}

function idLabels({ rods, buttons, disconnectors }: Shapes): string[] {
  // Set at 100 times the size and scaled down, because renderers round the metrics of tiny fonts.
  const text = (id: string, at: Point, size: number, fill: string): string => {
    const place = `transform="translate(${coordinates(at)}) scale(.01)" y="${size * 0.35}"`;
    return `<text ${place} font-size="${size}" fill="${fill}">${escapeText(id)}</text>`;
  };
  const sizeToFit = (id: string): number =>
    Math.min(105, Math.ceil(240 / Math.max(1, escapeControls(id).length)));
  const besideBar = ({ bar: [a, b] }: RodShape): Point =>
    a[0] === b[0] ? [a[0], Math.min(a[1], b[1]) - 0.6] : [Math.max(a[0], b[0]) + 0.85, a[1]];
  return [
    '<g font-family="sans-serif" text-anchor="middle">',
    ...rods.map((rod) => text(rod.id, besideBar(rod), 65, '#6b6b6b')),
    ...disconnectors.map(({ id, at }) => text(id, moved(at, [1.3, -1.1]), 65, '#6b6b6b')),
    ...buttons.map(({ id, at }) => text(id, at, sizeToFit(id), '#fff')),
    '</g>',
  ];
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

function escapeText(text: string): string {
  return escapeControls(text).replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

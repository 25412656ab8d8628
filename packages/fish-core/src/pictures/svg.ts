import { allPositions, fishAt, HOLE } from '../board.js';
import { Occupancy } from '../occupancy.js';
import type { Move } from '../move.js';
import { halfSteps, type Position, samePosition } from '../position.js';
import type { Color } from '../state.js';
import { captions } from './caption.js';
import { fishToDraw } from './fish.js';
import type { Scene } from './scene.js';
import { ACCENT, FISH, hexagon, INK, penguin, RADIUS, ROW_HEIGHT } from './svg-shapes.js';

const MARGIN = 14;
const CAPTION_HEIGHT = 30;
const CAPTION_WIDTH = 220;
const CLASSIC_CAPTION_WIDTH = 320;

/**
 * Returns the scene as a standalone SVG document. Throws a `FishError` for a tile that cannot be
 * drawn.
 */
export function drawSvg({ state, move, focus }: Scene): string {
  const occupancy = new Occupancy(state);
  const { rows, columns } = occupancy.size;
  const halfColumns = Math.max(0, 2 * columns - (rows > 1 ? 0 : 1));
  const boardWidth = RADIUS * (1.5 * halfColumns + 0.5);
  const boardBottom = MARGIN + ROW_HEIGHT * (rows + 1);
  const captionWidth = state.rules === 'classic' ? CLASSIC_CAPTION_WIDTH : CAPTION_WIDTH;
  const width = Math.max(boardWidth, state.players.length > 0 ? captionWidth : 0) + 2 * MARGIN;
  const height = boardBottom + CAPTION_HEIGHT * state.players.length + MARGIN;
  const lines = captions(state);
  const positions = allPositions(occupancy.size);
  const floe = (position: Position): string => {
    const isEnd = move?.some((end) => samePosition(end, position));
    return at(position, hexagon(`fill="${isEnd ? '#fff0c2' : '#eef7fb'}"`));
  };

  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" font-family="sans-serif" text-anchor="middle">`,
    `<title>A Fish board of ${rows} by ${columns}</title>`,
    `<defs>${FISH}</defs>`,
    `<rect width="${width}" height="${height}" rx="10" fill="#1d5a7e"/>`,
    ...positions.filter((position) => fishAt(state.board, position) !== HOLE).map(floe),
    ...(focus ? [at(focus, hexagon(`fill="none" stroke="${ACCENT}" stroke-width="4"`))] : []),
    // The arrow lies on the ice, under the labels, fish and penguins.
    ...(move ? [arrow(move)] : []),
    ...positions.map((position) =>
      contents(position, fishAt(state.board, position), occupancy.penguinAt(position))
    ),
    ...state.players.map(({ color }, seat) =>
      legend(color, lines[seat] ?? '', boardBottom + CAPTION_HEIGHT * (seat + 0.7))
    ),
    '</svg>',
  ].join('\n');
}

function centreOf(position: Position): [x: number, y: number] {
  return [
    MARGIN + RADIUS * (1 + 1.5 * halfSteps(position)),
    MARGIN + ROW_HEIGHT * (1 + position[0]),
  ];
}

function at(position: Position, content: string): string {
  return `<g transform="translate(${centreOf(position).join(' ')})">${content}</g>`;
}

function contents(position: Position, fish: number, color: Color | undefined): string {
  const label = (fill: string): string =>
    `<text y="-22" font-size="11" fill="${fill}">${position.join()}</text>`;
  if (fish === HOLE) return at(position, label('#b5d3e5'));
  const standing = color ? penguin(color) : '';
  return at(position, label(INK) + school(fishToDraw(fish), color !== undefined) + standing);
}

/** Fish swim in the middle of an empty tile, and line up small under a penguin. */
function school(count: number, isUnderPenguin: boolean): string {
  return Array.from({ length: count }, (_, index) => {
    const offset = index - (count - 1) / 2;
    const transform = isUnderPenguin
      ? `translate(${offset * 8} 25) rotate(-70) scale(.55)`
      : `translate(0 ${6 + offset * 10})`;
    return `<use href="#fish" transform="${transform}"/>`;
  }).join('');
}

function arrow([from, to]: Move): string {
  const [[x1, y1], [x2, y2]] = [centreOf(from), centreOf(to)];
  const tip = Math.round(Math.hypot(x2 - x1, y2 - y1)) - 14;
  const degrees = Math.round((Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI);
  const outline = `M0 -4H${tip - 18}V-14L${tip} 0L${tip - 18} 14V4H0Z`;
  return at(from, `<path d="${outline}" transform="rotate(${degrees})" fill="${ACCENT}"/>`);
}

function legend(color: Color, caption: string, y: number): string {
  return (`<g transform="translate(${MARGIN + 12} ${y})">`
    + `<g transform="scale(.7)">${penguin(color)}</g>`
    + `<text x="20" y="5" font-size="14" fill="#fff" text-anchor="start">${caption}</text></g>`);
}

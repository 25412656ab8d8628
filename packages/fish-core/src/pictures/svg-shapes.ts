import { raise } from '@proj/common/fish';
import { type Color, COLORS } from '../state.js';

/** From the centre of a hexagon to a corner, and to its flat top. */
export const RADIUS = 42;
export const ROW_HEIGHT = 36;

export const INK = '#24343f';
export const ACCENT = '#ffb703';

export const FISH = '<path id="fish" d="M-11 0Q-3-8 6-1L11-4V4L6 1Q-3 8-11 0Z" fill="#3c88b5"/>';

// The letter tells penguins apart without colour. Black is K, as in printing.
const PLUMAGE: Record<Color, { readonly fill: string; readonly letter: string }> = {
  red: { fill: '#d62f2f', letter: 'R' },
  white: { fill: '#ffffff', letter: 'W' },
  brown: { fill: '#8a5a2e', letter: 'B' },
  black: { fill: '#15191d', letter: 'K' },
};

/** A hexagon around the origin, a little smaller than its cell so that water shows between. */
export function hexagon(attributes: string): string {
  const [x, y] = [RADIUS - 2, ROW_HEIGHT - 1.5];
  return `<path d="M${-x} 0L${-x / 2} ${-y}H${x / 2}L${x} 0L${x / 2} ${y}H${
    -x / 2
  }Z" ${attributes}/>`;
}

export function penguin(color: Color): string {
  if (!COLORS.includes(color)) raise('unknown-color', 'expected red, white, brown or black');
  const { fill, letter } = PLUMAGE[color];
  return (`<path d="M0-18C7-18 9-12 9-7L16 6L12 6C12 14 7 17 0 17S-12 14-12 6L-16 6L-9-7C-9-12-7-18 0-18Z" fill="${fill}" stroke="${INK}" stroke-linejoin="round"/>`
    + '<ellipse cy="6" rx="8" ry="9" fill="#fff"/>'
    + `<g fill="${INK}" stroke="#fff"><circle cx="-3.5" cy="-11" r="1.8"/><circle cx="3.5" cy="-11" r="1.8"/></g>`
    + `<path d="M-3-8H3L0-4Z" fill="${ACCENT}"/>`
    + `<text y="10.5" font-size="12" font-weight="bold" fill="${INK}">${letter}</text>`);
}

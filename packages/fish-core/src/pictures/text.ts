import { allPositions, fishAt, HOLE } from '../board.js';
import { Occupancy } from '../occupancy.js';
import { formatPosition, halfSteps, type Position, samePosition } from '../position.js';
import { captions } from './caption.js';
import { fishToDraw } from './fish.js';
import type { Scene } from './scene.js';

/**
 * Returns the scene in plain ASCII. Each hexagon shows its coordinates, its penguin and one `*` a
 * fish. The ends of the move are in square brackets, and the focus is in round ones. Throws a
 * `FishError` for a tile that cannot be drawn.
 *
 * @example
 * ```ts
 * import { drawText } from '@proj/fish-core/pictures';
 *
 * const picture = drawText({ state: { players: [], board: [[3]] }, focus: [0, 0] });
 * console.log(picture.split('\n')[2]); // => /(here) \
 * ```
 */
export function drawText(scene: Scene): string {
  const { state, move, focus } = scene;
  const occupancy = new Occupancy(state);
  const width = Math.max(5, `${occupancy.size.rows - 1},${occupancy.size.columns - 1}`.length);
  const canvas: string[][] = [];

  for (const position of allPositions(occupancy.size)) {
    const fish = fishAt(state.board, position);
    const lines = fish === HOLE
      ? water(position, width)
      : hexagon(position, mark(scene, position, occupancy.penguinAt(position)), fish, width);
    stamp(canvas, lines, 2 * position[0], (width + 2) * halfSteps(position));
  }

  const picture = Array.from(
    canvas,
    (line: string[] | undefined) =>
      Array.from(line ?? [], (character: string | undefined) => character ?? ' ').join(''),
  );
  const notes = [
    ...captions(state),
    ...(move ? [`[move] ${formatPosition(move[0])} to ${formatPosition(move[1])}`] : []),
    ...(focus ? [`(focus) ${formatPosition(focus)}`] : []),
  ];
  const body = picture.length > 0 ? picture.join('\n') : '(a board with no tiles)';
  return [body, ...(notes.length > 0 ? ['', ...notes] : [])].join('\n');
}

function mark({ move, focus }: Scene, position: Position, penguin: string | undefined): string {
  if (move && samePosition(position, move[0])) return `[${penguin ?? 'from'}]`;
  if (move && samePosition(position, move[1])) return `[${penguin ?? 'to'}]`;
  if (focus && samePosition(position, focus)) return `(${penguin ?? 'here'})`;
  return penguin ?? '';
}

function hexagon(position: Position, label: string, fish: number, width: number): string[] {
  const edge = '_'.repeat(width);
  return [
    `  ${edge}`,
    ` /${centre(position.join(), width)}\\`,
    `/${centre(label, width + 2)}\\`,
    `\\${centre('*'.repeat(fishToDraw(fish)), width + 2)}/`,
    ` \\${edge}/`,
  ];
}

function water(position: Position, width: number): string[] {
  return ['', centre(position.join(), width + 4), centre('~~~', width + 4)];
}

function centre(text: string, width: number): string {
  return text.padStart((width + text.length) >> 1).padEnd(width);
}

/** Spaces are see-through, because neighbouring hexagons interlock. */
function stamp(canvas: string[][], lines: readonly string[], top: number, left: number): void {
  lines.forEach((line, down) => {
    const target = (canvas[top + down] ??= []);
    line.split('').forEach((character, right) => {
      if (character !== ' ') target[left + right] = character;
    });
  });
}

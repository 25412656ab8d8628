import {
  COLORS,
  parseBoard,
  parsePosition,
  type Path,
  type Player,
  type Position,
} from '@proj/fish-core';
import { parseScene, type Scene } from '@proj/fish-core/pictures';
import type { Harness } from '@proj/fish-harness';

/** As much of an input as can be drawn. Its state may break the rules. */
export interface Sketch extends Scene {
  /** The tile that the input's error is about. */
  readonly blamed?: Position;
}

const STATE_PATHS: Partial<Record<Harness, Path>> = { xtree: ['state'], xstrategy: [1] };

/** `errorPath` leads to what is wrong with the input, if anything is. */
export function sketchOf(
  input: unknown,
  harness: Harness | undefined,
  errorPath?: Path,
): Sketch | undefined {
  const scene = parseScene(input);
  const sketch = scene.ok ? scene.value : salvage(input, (harness && STATE_PATHS[harness]) ?? []);
  const isTile = errorPath?.some((key) => /^(places|position|from|to)$/.test(String(key)));
  const [blamed] = errorPath && isTile ? positionsIn([valueAt(input, errorPath)]) : [];
  return sketch && { ...sketch, blamed };
}

/** The board, and every penguin that has a colour and a position, wherever that is. */
function salvage(input: unknown, statePath: Path): Scene | undefined {
  const board = parseBoard(valueAt(input, [...statePath, 'board']));
  if (!board.ok) return undefined;
  const players = itemsOf(valueAt(input, [...statePath, 'players'])).flatMap((player): Player[] => {
    const name = String(valueAt(player, ['color'])).trim().toLowerCase();
    const color = COLORS.find((known) => known === name);
    const score = Number(valueAt(player, ['score'])) || 0;
    return color ? [{ color, score, places: positionsIn(valueAt(player, ['places'])) }] : [];
  });
  return { state: { players, board: board.value } };
}

function valueAt(value: unknown, [key, ...rest]: Path): unknown {
  if (key === undefined) return value;
  return typeof value === 'object' && value ? valueAt(Reflect.get(value, key), rest) : undefined;
}

function itemsOf(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}

function positionsIn(value: unknown): Position[] {
  return itemsOf(value).map(parsePosition).flatMap((parsed) => (parsed.ok ? [parsed.value] : []));
}

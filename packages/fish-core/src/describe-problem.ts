import type { Path } from '@proj/common';
import type { Problem } from '@proj/common/fish';

/** What one item of a list is called, by the list's key. */
const ITEM_NAMES = new Map<unknown, string>([
  ['players', 'player'],
  ['places', 'penguin'],
  ['events', 'turn'],
]);

/**
 * Returns a problem's message with its path in words, for people who do not read code:
 * `player 2, penguin 1: [3,2] is a hole`. Tiles count from 0, as everywhere, and the rest from 1.
 */
export function describeProblem({ code, path, reason }: Problem): string {
  if (path.length === 0 || code === 'newer-format') return reason;
  return `${wordsOf(path).join(', ')}: ${reason}`;
}

function wordsOf(path: Path): string[] {
  const [key, index, column] = [path.at(0), path.at(1), path.at(2)];
  if (key === undefined) return [];
  if (typeof key === 'number') return [`item ${key + 1}`, ...wordsOf(path.slice(1))];
  if (typeof index === 'number') {
    if (key === 'board') {
      return [column === undefined ? `row ${index}` : `tile [${index},${column}]`];
    }
    const name = ITEM_NAMES.get(key);
    if (name) return [`${name} ${index + 1}`, ...wordsOf(path.slice(2))];
  }
  return [`"${key}"`, ...wordsOf(path.slice(1))];
}

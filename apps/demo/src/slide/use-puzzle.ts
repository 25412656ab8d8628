import { describeFailure, type Message, useObserved, useTask } from '@proj/ui';
import { useLayoutEffect } from 'preact/hooks';
import { loadLevel } from './levels.js';
import { Puzzle } from './puzzle.js';
import { numberedLevelAt } from './series.js';

/** The puzzle at an address once it has loaded, and what to say of it meanwhile. */
export function usePuzzle(path: readonly string[]): { puzzle?: Puzzle; message: Message } {
  const loading = useTask(
    async (signal) => new Puzzle(await loadLevel(path, signal), numberedLevelAt(path)),
    [path.join('/')],
  );
  const puzzle = loading.status === 'done' ? loading.value : undefined;
  useObserved(puzzle);
  useLayoutEffect(() => () => puzzle?.stop(), [puzzle]);

  if (loading.status === 'failed') {
    return { message: describeFailure('This level does not open', loading.error, loading.retry) };
  }
  return { puzzle, message: puzzle?.message ?? { text: 'Loading the level…' } };
}

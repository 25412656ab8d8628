import type { Search } from '@proj/answers';
import { maximin } from '@proj/fish-strategy';
import { deadlineIn } from '../io/deadline.js';
import { CommandError, EXIT_PROBLEM } from '../io/exit.js';

/** A search that ends the command, rather than guess, once this long has passed from now. */
export function maximinWithin(
  seconds: number,
  advice = 'lower the depth or raise --time-limit',
): Search {
  const shouldStop = deadlineIn(seconds);
  return (state, depth) => {
    const best = maximin(state, { depth, shouldStop });
    if (best.kind !== 'stopped') return best.kind === 'move' ? best : undefined;
    throw new CommandError(
      `no answer at depth ${depth} within ${seconds} s; ${advice}`,
      EXIT_PROBLEM,
    );
  };
}

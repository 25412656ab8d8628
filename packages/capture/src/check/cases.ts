import { report } from '../assess.js';
import type { Chase } from '../chase.js';
import { PROMPTS, WELCOME } from '../prompts.js';
import { requireWhole } from '../require.js';
import { chosenChases, randomChases } from './chases.js';

/** A chase, as it is typed into the nine prompts, with all that a calculator should print. */
export interface ConsoleCase {
  /** What it tests, such as `exactly 40% late on the lucky list`. */
  readonly name: string;
  /** The monster and the player. */
  readonly chase: Chase;
  /** The nine numbers, each on a line. */
  readonly input: string;
  /** The prompts and the report, each on a line. */
  readonly output: string;
}

/** Which cases to make. */
export interface CaseOptions {
  /** How many random chases to add to the chosen ones, up to 100,000: none by default. */
  readonly cases?: number;
  /** Decides the random chases: 1 by default. */
  readonly seed?: number;
}

const MOST_CASES = 100_000;

/**
 * Returns the samples, the chases at which calculators go wrong, and any random ones. Each prints the
 * same under every reading of the assignment. Throws a `CaptureError` for a bad option.
 */
export function consoleCases({ cases = 0, seed = 1 }: CaseOptions = {}): ConsoleCase[] {
  requireWhole('cases', cases, 0, MOST_CASES);
  requireWhole('seed', seed, 0, 2 ** 32 - 1);
  return [...chosenChases(), ...randomChases(cases, seed)].map(([name, chase]) => ({
    name,
    chase,
    input: linesOf(PROMPTS.map(({ part, field }) => String(Reflect.get(chase[part], field)))),
    output: linesOf([WELCOME, ...PROMPTS.map(({ text }) => text), report(chase)]),
  }));
}

function linesOf(lines: readonly string[]): string {
  return `${lines.join('\n')}\n`;
}

import { attempt, raise, unwrap } from '@proj/common/fish';
import { type Action, parseState, type Result, type State } from '@proj/fish-core';
import type { XtreeInput } from '@proj/fish-strategy';
import { type Harness, identifyHarness } from './harnesses/identify.js';
import { parseXboardInput, type XboardInput } from './harnesses/xboard.js';
import { parseXrefInput, type XrefInput } from './harnesses/xref.js';
import { parseXstrategyInput, type XstrategyInput } from './harnesses/xstrategy.js';
import { parseXtreeInput } from './harnesses/xtree.js';

/** What each harness reads, as in `HarnessInputs['xtree']`. */
export interface HarnessInputs {
  /** A state and a legal move. */
  readonly xtree: XtreeInput;
  /** A depth and a state. */
  readonly xstrategy: XstrategyInput;
  /** A board and one of its tiles. */
  readonly xboard: XboardInput;
  /** A state. */
  readonly xstate: State;
  /** The size of a board, and the players of a game on it. */
  readonly xref: XrefInput;
}

/** What each harness prints, as in `HarnessAnswers['xtree']`. */
export interface HarnessAnswers {
  /** The next player's move to a neighbour of the tile just moved to. */
  readonly xtree: Action;
  /** The first player's maximin move. */
  readonly xstrategy: Action;
  /** How many tiles one move can reach. */
  readonly xboard: number;
  /** The state after the first penguin's step. */
  readonly xstate: State | false;
  /** The winners' names. */
  readonly xref: readonly string[];
}

/** A valid input, with the harness that it is for. */
export type Question<H extends Harness = Harness> = {
  [Name in H]: { readonly harness: Name; readonly input: HarnessInputs[Name] };
}[H];

const PARSERS: { readonly [H in Harness]: (value: unknown) => Result<HarnessInputs[H]> } = {
  xtree: parseXtreeInput,
  xstrategy: parseXstrategyInput,
  xboard: parseXboardInput,
  xstate: parseState,
  xref: parseXrefInput,
};

/**
 * Returns a JSON value as a question for a harness, or its problem. Without `harness`, the shape of
 * the value decides which one it is for. It never throws.
 *
 * @example
 * ```ts
 * import { parseQuestion } from '@proj/fish-harness';
 *
 * const parsed = parseQuestion({ position: [0, 1], board: [[1, 0]] });
 * if (!parsed.ok) console.log(parsed.error.message); // => position: [0,1] is a hole
 * ```
 */
export function parseQuestion<H extends Harness = Harness>(
  value: unknown,
  harness?: H,
): Result<Question<H>> {
  return attempt(() => {
    const name = requireHarness(harness ?? identifyHarness(value) ?? noHarness()) as H;
    return { harness: name, input: unwrap(PARSERS[name](value)) };
  });
}

const NAMES = 'xtree, xstrategy, xboard, xstate or xref';

function noHarness(): never {
  raise('wrong-shape', `expected the input of ${NAMES}`);
}

export function requireHarness<H extends Harness>(harness: H): H {
  if (Object.hasOwn(PARSERS, harness)) return harness;
  raise('out-of-range', `expected ${NAMES}, got ${harness}`, ['harness']);
}

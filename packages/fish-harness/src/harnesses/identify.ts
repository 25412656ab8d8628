import { isRecord } from '@proj/common';

/** The names of the five harnesses. */
export const HARNESSES = Object.freeze(['xtree', 'xstrategy', 'xboard', 'xstate', 'xref'] as const);

/** A test harness of the course: a command that reads a JSON input and prints a JSON answer. */
export type Harness = (typeof HARNESSES)[number];

type Test = (value: unknown) => boolean;

const isNumber: Test = (value) => typeof value === 'number';

function listOf(isItem: Test): Test {
  return (value) => Array.isArray(value) && isItem(value[0]);
}

const [isPosition, isBoard] = [listOf(isNumber), Array.isArray];

/** The rough shape of each input that is an object. Those with more to match come first. */
const SHAPES: readonly (readonly [Harness, Readonly<Record<string, Test>>])[] = [
  ['xtree', { state: isRecord, from: isPosition, to: isPosition }],
  ['xref', { row: isNumber, column: isNumber, fish: isNumber, players: listOf(Array.isArray) }],
  ['xstate', { players: listOf(isRecord), board: isBoard }],
  ['xboard', { position: isPosition, board: isBoard }],
];

/**
 * Returns the harness that a JSON value is an input for, judging by its shape, or `undefined` if it
 * resembles none. Extra keys make no difference. A broken input goes to the harness that it is
 * nearest to, whose parser can then say what is wrong with it. It never throws.
 *
 * @example
 * ```ts
 * import { identifyHarness } from '@proj/fish-harness';
 *
 * console.log(identifyHarness({ position: [0, 0], board: [[1]], state: 'draft' })); // => xboard
 * ```
 */
export function identifyHarness(value: unknown): Harness | undefined {
  if (!Array.isArray(value)) {
    return isRecord(value) ? wholeMatch(value) ?? nearestMatch(value) : undefined;
  }
  return isNumber(value[0]) || isRecord(value[1]) ? 'xstrategy' : undefined;
}

/** As `identifyHarness`, but only for a value that could hardly be anything else. */
export function harnessOfShape(value: unknown): Harness | undefined {
  // Whoever writes a position or a depth wrongly does so in every pair, so the state must tell.
  const isState: Test = (part) => isRecord(part) && wholeMatch(part) === 'xstate';
  if (Array.isArray(value)) {
    return !isRecord(value[0]) && isState(value[1]) ? 'xstrategy' : undefined;
  }
  if (!isRecord(value)) return undefined;
  return 'from' in value && isState(value['state']) ? 'xtree' : wholeMatch(value);
}

/** The harness for which the object has every key, each with a value of the right shape. */
function wholeMatch(object: Readonly<Record<string, unknown>>): Harness | undefined {
  const matches = ([key, test]: [string, Test]): boolean => test(object[key]);
  return SHAPES.find(([, shape]) => Object.entries(shape).every(matches))?.[0];
}

/** The harness of whose keys the object has the greatest share. */
function nearestMatch(object: object): Harness | undefined {
  const shares = SHAPES
    .map(([, shape]) => Object.keys(shape))
    .map((keys) => keys.filter((key) => key in object).length / keys.length);
  const greatest = Math.max(...shares);
  return greatest > 0 ? SHAPES[shares.indexOf(greatest)]?.[0] : undefined;
}

import { raise, requireWhole } from '@proj/common/fish';

/** A limit on the work that the engine may do. */
export interface NodeBudget {
  /**
   * The most nodes to search: a whole number of 1 or more. The same state and options always give
   * the same analysis.
   */
  readonly nodes: number;
}

/** A limit on the time that the engine may take. */
export interface TimeBudget {
  /** How long to search: a finite number above 0. */
  readonly milliseconds: number;
  /** A clock in milliseconds, such as `() => performance.now()`. */
  readonly now: () => number;
}

/** A limit in either nodes or time. An option that is set to `undefined` counts as absent. */
export type Budget = (NodeBudget | TimeBudget) & {
  /** Asked many times a millisecond. Return true to take the best answer so far. */
  readonly shouldStop?: () => boolean;
};

/** The options of `analyse`: a budget, and how many choices to report. */
export type AnalysisOptions = Budget & {
  /** How many of the best choices to report: 1 by default. More lines are searched less deeply. */
  readonly lines?: number;
};

/** The options of `analysePlacement`: those of `analyse`, and how many penguins are placed. */
export type PlacementOptions = AnalysisOptions & {
  /**
   * How many penguins each player places in all. By default it is 6 minus the number of players, or
   * one more than the mover has if that is greater.
   */
  readonly penguins?: number;
};

/** Whether an option is there. One that is set to `undefined` counts as absent. */
export function hasOption<Options, Name extends string>(
  options: Options,
  name: Name,
): options is Extract<Options, Record<Name, unknown>> {
  return (options as Partial<Record<Name, unknown>> | undefined)?.[name] !== undefined;
}

export function requireBudget(budget: Budget): void {
  const given: Record<string, unknown> = { ...budget };
  const { nodes, milliseconds, now, shouldStop } = given;
  if ((nodes === undefined) === (milliseconds === undefined)) {
    raise('wrong-shape', 'expected either nodes or milliseconds', ['budget']);
  }
  if (shouldStop !== undefined) requireFunction('shouldStop', shouldStop);
  if (nodes !== undefined) {
    requireWhole('nodes', nodes, 1);
    return;
  }
  if (typeof milliseconds !== 'number' || !(milliseconds > 0 && milliseconds < Infinity)) {
    const reason = `expected a finite number above 0, got ${String(milliseconds)}`;
    raise('out-of-range', reason, ['milliseconds']);
  }
  requireFunction('now', now);
}

function requireFunction(name: string, value: unknown): void {
  if (typeof value !== 'function') raise('wrong-shape', 'expected a function', [name]);
}

import type { State } from '@proj/fish-core';
import type { Analysis, Outcome, RankedChoice } from '../analysis.js';
import { toHundredths } from '../hundredths.js';
import type { Budget } from '../options.js';
import type { Weights } from '../weights/weights.js';
import type { Codec } from './codec.js';
import { withCore } from './core.js';
import { Limits } from './limits.js';
import { loadPosition } from './position.js';

/** More choices than any position has. */
const MOST_LINES = 2 ** 20;

const OUTCOMES: readonly Outcome[] = ['loss', 'draw', 'win'];

/** What a review or a player asks of a search, beyond a plain analysis. */
export interface Focus<T> {
  /** If there are any, only these legal choices are searched. */
  readonly among?: readonly T[];
  /** Against several opponents, it goes by the chance to win unless a win is proven. */
  readonly isPlaying?: boolean;
}

export interface Search<T> extends Focus<T> {
  readonly codec: Codec<T>;
  readonly weights: Weights;
  readonly budget: Budget;
  readonly lines: number;
  /** How many penguins each player places, or 0 to search moves. */
  readonly penguins: number;
}

/** Runs one analysis in a core. The state and the options must be valid. */
export function search<T>(
  state: State,
  { codec, weights, budget, lines, penguins, among = [], isPlaying = false }: Search<T>,
): Analysis<T> {
  const limits = new Limits(budget);
  const best: RankedChoice<T>[] = [];
  let analysis: Analysis<T> = { best, proven: false, exact: false, depth: 0, nodes: 0 };
  if (state.players.length === 0) return analysis;

  withCore((core) => {
    const model = core.model(weights);
    const { position, columns, margin, placementsLeft } = loadPosition(core, state, penguins);
    if (penguins > 0 && placementsLeft === 0) return;
    core.listener = {
      mustStop: limits.mustStop,
      reportChoice(gain, result, moves) {
        const { choice, line } = codec.describe([...core.view(moves)], columns);
        const outcome = OUTCOMES.at(result);
        best.push({
          choice,
          score: toHundredths(margin + gain),
          line,
          ...(outcome && { outcome }),
        });
      },
      reportSearch(isProven, isExact, depth, nodes) {
        analysis = { best, proven: isProven === 1, exact: isExact === 1, depth, nodes };
      },
    };
    core.exports.analyse(
      position,
      model,
      limits.nodes,
      limits.milliseconds,
      Math.min(lines, MOST_LINES),
      core.list(among.map((choice) => codec.pack(choice, columns))),
      Number(isPlaying),
    );
  });
  limits.rethrow();
  return analysis;
}

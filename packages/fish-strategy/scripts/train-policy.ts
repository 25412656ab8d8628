import { withCore } from '../src/engine/core/core.js';
import type { Weights } from '../src/engine/weights/weights.js';
import { descend, type Fit, type Model } from './descend.js';
import type { Game } from './game.js';
import { Optimiser } from './optimiser.js';
import { replay } from './replay.js';

const engine = withCore(({ exports }) => exports);

export const FEATURES_PER_MOVE = engine.FEATURES_PER_MOVE.value;

/** More would take memory, and teach so few weights nothing new. */
const MOST_SAMPLES = 800_000;

/** The features of each move in a position, and which of the moves the search chose. */
interface PolicySample {
  readonly features: Uint16Array;
  readonly chosen: number;
}

export function untrainedPolicy(): number[] {
  return Array<number>(engine.MOVE_FEATURE_COUNT.value).fill(0);
}

/** Fits the policy further to predict the search's choices, by softmax regression. */
export function trainPolicy(games: Iterable<Game>, start: Weights): Fit {
  const samples: PolicySample[] = [];
  for (const game of games) {
    if (samples.push(...policySamples(game, start)) >= MOST_SAMPLES) break;
  }
  return descend(new PolicyModel(start), samples, { epochs: 1, rate: 0.02 });
}

function policySamples(game: Game, weights: Weights): PolicySample[] {
  return replay(game, weights, ({ turn, inspector }) => {
    const { moves, features } = inspector.policy();
    return {
      features: Uint16Array.from(features),
      chosen: turn ? moves.indexOf(inspector.pack(turn.choice)) : -1,
    };
  }).filter(({ chosen }) => chosen >= 0);
}

class PolicyModel implements Model<PolicySample> {
  readonly optimiser: Optimiser;
  private readonly weights: Float32Array;
  private readonly gradient: Float32Array;

  constructor({ policy }: Weights) {
    this.optimiser = new Optimiser(policy, engine.POLICY_SCALE.value, 0.01);
    this.weights = this.optimiser.weights();
    this.gradient = this.optimiser.gradient();
  }

  lossOf({ features, chosen }: PolicySample, isLearning: boolean): number {
    const { weights, gradient } = this;
    const odds: number[] = [];
    for (let first = 0; first < features.length; first += FEATURES_PER_MOVE) {
      let logit = 0;
      for (let at = first; at < first + FEATURES_PER_MOVE; at++) logit += weights[features[at]];
      odds.push(Math.exp(logit));
    }
    const total = odds.reduce((sum, one) => sum + one);
    for (let move = 0, at = 0; isLearning && move < odds.length; move++) {
      const slope = odds[move] / total - (move === chosen ? 1 : 0);
      for (const end = at + FEATURES_PER_MOVE; at < end; at++) gradient[features[at]] += slope;
    }
    return Math.log(total / odds[chosen]);
  }
}

import { Adam } from './adam.js';
import { descend, type Model } from './descend.js';
import type { Game } from './game.js';
import { replay } from './replay.js';
import { FEATURES_PER_MOVE, MOVE_FEATURE_COUNT } from './shape.js';

/** The features of each move in a position, and which of the moves the search chose. */
interface PolicySample {
  readonly features: Uint16Array;
  readonly chosen: number;
}

/** Fits the policy to predict the search's choices, by softmax regression. */
export function trainPolicy(games: readonly Game[]): Float64Array {
  const model = new PolicyModel();
  descend(model, games.flatMap(policySamples), { epochs: 4, rate: 0.02 });
  return model.optimiser.weights;
}

function policySamples(game: Game): PolicySample[] {
  return replay(game, ({ turn, inspector }) => {
    const { moves, features } = inspector.policy();
    return {
      features: Uint16Array.from(features),
      chosen: moves.indexOf(inspector.pack(turn.choice)),
    };
  }).filter(({ chosen }) => chosen >= 0);
}

class PolicyModel implements Model<PolicySample> {
  readonly optimiser = new Adam(new Float64Array(MOVE_FEATURE_COUNT), 0.01);

  lossOf({ features, chosen }: PolicySample, isLearning: boolean): number {
    const { weights, gradient } = this.optimiser;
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

import CROWD_NETWORK from './crowd-network.json';
import CROWD_POLICY from './crowd-policy.json';
import DUEL_NETWORK from './duel-network.json';
import DUEL_POLICY from './duel-policy.json';

/** What the engine has learned for games of up to `seats` players, as whole numbers. */
export interface Weights {
  readonly seats: number;
  readonly network: readonly number[];
  readonly policy: readonly number[];
}

const DUEL: Weights = { seats: 2, network: DUEL_NETWORK, policy: DUEL_POLICY };
const CROWD: Weights = { seats: 4, network: CROWD_NETWORK, policy: CROWD_POLICY };

export function weightsFor(playerCount: number): Weights {
  return playerCount <= DUEL.seats ? DUEL : CROWD;
}

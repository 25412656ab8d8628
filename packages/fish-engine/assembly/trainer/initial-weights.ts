import { Feature } from '../eval/features';
import {
  HIDDEN_UNITS,
  hiddenWeights,
  NETWORK_SCALE,
  outputWeights,
  SEAT_INPUTS,
  weightCount,
} from '../eval/network-layout';
import { mix32 } from '../position/zobrist';
import { Ints } from '../support/slice';

const NOISE = NETWORK_SCALE / 8;

/**
 * A network that values only territory, with one hidden unit for each seat. The other units start at
 * random and count for nothing. One that knew nothing would need many generations to find this out.
 */
export function initialWeights(seats: i32): Ints<i32> {
  const weights = Ints.zeroed<i32>(weightCount(seats));
  for (let at = 0; at < outputWeights(seats, 0); at++) {
    const isTerritoryUnit = at >= hiddenWeights(0)
      && (at - hiddenWeights(0)) % HIDDEN_UNITS < seats;
    if (!isTerritoryUnit) weights[at] = i32(mix32(at)) % NOISE;
  }
  for (let seat = 0; seat < seats; seat++) {
    const first = seat * SEAT_INPUTS;
    weights[hiddenWeights(first + Feature.StepTerritory) + seat] = NETWORK_SCALE;
    weights[hiddenWeights(first + Feature.SlideTerritory) + seat] = NETWORK_SCALE / 2;
    weights[hiddenWeights(first + Feature.Unattended) + seat] = NETWORK_SCALE * 3 / 2;
    weights[hiddenWeights(first + Feature.Active) + seat] = NETWORK_SCALE / 2;
    weights[outputWeights(seats, seat) + seat] = 3 * NETWORK_SCALE;
  }
  return weights;
}

import type { EnginePosition } from '../position/position.js';
import type { EvalInfo } from './eval-info.js';
import { AREA_FEATURE_COUNT, FEATURE_COUNT, FISH_FEATURE_COUNT } from './features.js';
import { EXIT_PATTERNS, ROOM_PATTERNS } from './patterns.js';

/** A seat is a player, counted from the one in turn. Its inputs are its features and patterns. */
export const SEAT_INPUTS = FEATURE_COUNT + EXIT_PATTERNS + ROOM_PATTERNS;

/** The game phase is the number of shared tiles, up to `OPENING`. Placing is a phase of its own. */
export const OPENING = 48;
export const PLACING = OPENING + 1;

/** Areas go in as eighths of average tiles, so that all inputs are of about the same size. */
const AREA_UNIT = 1 / 8;

/** The position as the network sees it: a list of inputs, with the amount of each. */
export class NetworkInputs {
  readonly indices: Uint16Array;
  readonly amounts: Float64Array;
  /** By seat: where its part of the list ends. */
  readonly ends: Int32Array;
  phase = 0;
  private readonly units: Float64Array;

  constructor(private readonly position: EnginePosition, private readonly info: EvalInfo) {
    const most = position.playerCount * FEATURE_COUNT + 2 * position.places.length;
    this.indices = new Uint16Array(most);
    this.amounts = new Float64Array(most);
    this.ends = new Int32Array(position.playerCount);
    this.units = new Float64Array(FEATURE_COUNT).fill(1).fill(AREA_UNIT, 0, AREA_FEATURE_COUNT)
      .fill(AREA_UNIT / position.grid.meanFish, 0, FISH_FEATURE_COUNT);
  }

  update(): void {
    const { indices, amounts, units, position } = this;
    const { features, isActive, exitPatterns, roomPatterns, sharedTiles } = this.info;
    const { playerCount, firstPenguin, endPenguin } = position;
    let count = 0;
    for (let seat = 0, player = position.turn; seat < playerCount; seat++) {
      const first = seat * SEAT_INPUTS;
      for (let feature = 0; feature < FEATURE_COUNT; feature++) {
        const amount = features[player * FEATURE_COUNT + feature];
        if (amount === 0) continue;
        indices[count] = first + feature;
        amounts[count++] = amount * units[feature];
      }
      for (let penguin = firstPenguin[player]; penguin < endPenguin[player]; penguin++) {
        if (!isActive[penguin]) continue;
        indices[count] = first + FEATURE_COUNT + exitPatterns[penguin];
        amounts[count++] = 1;
        indices[count] = first + FEATURE_COUNT + EXIT_PATTERNS + roomPatterns[penguin];
        amounts[count++] = 1;
      }
      this.ends[seat] = count;
      player = player + 1 === playerCount ? 0 : player + 1;
    }
    this.phase = position.placementsLeft > 0 ? PLACING : Math.min(sharedTiles, OPENING);
  }
}

import type { Game } from './game.js';
import { ARC_COUNT, EXIT_COUNT } from './grid.js';

// What the evaluation knows of a player. A tile is private if no other player can ever get to it,
// and otherwise shared. In the walk, all penguins spread one step at a time over the shared tiles.
// The dash is the same race, but starts with a slide.

// Sets of tiles. Each takes two places: its fish, then its tiles.
export const PRIVATE = 0;
export const PRIVATE_DEAD_ENDS = 2;
export const WALK_WON = 4;
export const WALK_TIED = 6;
export const DASH_WON = 8;
export const DASH_TIED = 10;
export const BOTH_WON = 12;
export const DEAD_ENDS_WON = 14;
export const ONE_SLIDE_AWAY = 16;
export const ONE_SLIDE_AWAY_ALONE = 18;

// Counts of penguins. An active one is next to a shared tile, and a safe exit is a free neighbour
// that no other player can slide to at once.
export const ACTIVE = 20;
export const ONE_EXIT = 21;
export const TWO_EXITS = 22;
export const THREE_EXITS = 23;
export const NO_SAFE_EXIT = 24;
export const ONE_SAFE_EXIT = 25;
export const NEARLY_TRAPPED = 26;
export const AT_A_FORK = 27;
export const SETTLED_AT_A_FORK = 28;
export const ANY_ACTIVE = 29;
export const TWO_ACTIVE = 30;
export const UNPAID = 31;

export const FEATURE_COUNT = 32;

export function countsFish(feature: number): boolean {
  return feature < ACTIVE && feature % 2 === 0;
}

/** What a surveyor finds out about the game as it stands. */
export class Survey {
  /** `FEATURE_COUNT` numbers for each player. */
  readonly features: Int32Array;
  /** By penguin. */
  readonly isActive: Uint8Array;
  /** By player, the fish under penguins that can move, unless the rules have already paid them. */
  readonly pending: Int32Array;
  sharedTiles = 0;

  constructor(private readonly game: Game) {
    this.features = new Int32Array(game.playerCount * FEATURE_COUNT);
    this.isActive = new Uint8Array(game.places.length);
    this.pending = new Int32Array(game.playerCount);
  }

  clearPenguins(player: number): void {
    const base = player * FEATURE_COUNT;
    for (let feature = ACTIVE; feature < FEATURE_COUNT; feature++) {
      this.features[base + feature] = 0;
    }
    this.pending[player] = 0;
  }

  addPenguin(penguin: number, isActive: boolean, safeExits: number): void {
    const { features, game } = this;
    const cell = game.places[penguin];
    const player = game.owners[penguin];
    const base = player * FEATURE_COUNT;
    const exits = game.ice.exits[cell];
    this.isActive[penguin] = isActive ? 1 : 0;
    if (exits === 0) return;

    if (!game.isClassic) {
      this.pending[player] += game.grid.fish[cell];
      features[base + UNPAID]++;
    }
    if (ARC_COUNT[exits] > 1) features[base + (isActive ? AT_A_FORK : SETTLED_AT_A_FORK)]++;
    if (!isActive) return;

    const count = EXIT_COUNT[exits];
    features[base + (features[base + ACTIVE]++ === 0 ? ANY_ACTIVE : TWO_ACTIVE)] = 1;
    if (count === 1) features[base + ONE_EXIT]++;
    else if (count === 2) features[base + TWO_EXITS]++;
    else if (count === 3) features[base + THREE_EXITS]++;
    if (safeExits === 1) features[base + ONE_SAFE_EXIT]++;
    else if (safeExits === 0) features[base + (count === 1 ? NEARLY_TRAPPED : NO_SAFE_EXIT)]++;
  }
}

export interface Surveyor {
  /** What one survey costs, in nodes. */
  readonly cost: number;
  fill(survey: Survey): void;
}

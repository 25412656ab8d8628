// What the network sees around one penguin. Its inputs come in groups, and of each group one is on.
// None depends on which way the board is turned. Each constant is the first of its group.
import { DIRECTION_COUNT } from '../position/directions';
import { Position } from '../position/position';
import { Ints } from '../support/slice';
import { EXIT_KINDS, ExitMap } from './exit-map';
import { EXIT_PATTERNS } from './patterns';

const MOST_NEAR = 18;
const MOST_FAR = 36;
const MOST_FAR_FISH = 24;
const MOST_COMPANY = 4;

/** The kinds of exit come first. All six directions share them. */
const EXIT_PATTERN = EXIT_KINDS;
/** The free tiles within two steps, and those of them in the player's slide territory. */
const NEAR = EXIT_PATTERN + EXIT_PATTERNS;
const OWN_NEAR = NEAR + MOST_NEAR + 1;
/** The free tiles within three steps, and the fish on those of them in that territory. */
const FAR = OWN_NEAR + MOST_NEAR + 1;
const OWN_FAR_FISH = FAR + MOST_FAR + 1;
/** The penguins of each side that are next to a tile within two steps. */
const COMPANY = OWN_FAR_FISH + MOST_FAR_FISH + 1;

export const PENGUIN_INPUT_COUNT = COMPANY + MOST_COMPANY * (MOST_COMPANY + 1);

/** One for each direction, and one for each of the other groups. */
export const INPUTS_PER_PENGUIN = DIRECTION_COUNT + 6;

/** The inputs that are on, for each active penguin. */
export class PenguinInputs {
  /** At `penguin * INPUTS_PER_PENGUIN`. */
  readonly on: Ints<u16>;
  readonly exitMap: ExitMap;
  /** Turns fish into average tiles, in 16-bit fixed point. */
  private readonly perFish: i32;

  constructor(private readonly position: Position) {
    this.on = Ints.zeroed<u16>(position.penguinCount * INPUTS_PER_PENGUIN);
    this.exitMap = new ExitMap(position);
    this.perFish = i32(ceil(0x10000 / position.grid.meanFish));
  }

  /** The exit map must be up to date. */
  @inline
  setNear(penguin: i32, exitPattern: i32, tiles: i32, ownTiles: i32): void {
    const on = this.on, first = penguin * INPUTS_PER_PENGUIN;
    on.stored.write<v128>(first, this.exitMap.kindsAround(this.position.places[penguin]));
    on[first + 6] = EXIT_PATTERN + exitPattern;
    on[first + 7] = NEAR + tiles;
    on[first + 8] = OWN_NEAR + ownTiles;
  }

  /** `friends` includes the penguin itself. */
  @inline
  setFar(penguin: i32, tiles: i32, ownFish: i32, friends: i32, opponents: i32): void {
    const on = this.on, first = penguin * INPUTS_PER_PENGUIN;
    on[first + 9] = FAR + tiles;
    on[first + 10] = OWN_FAR_FISH + min((ownFish * this.perFish) >> 16, MOST_FAR_FISH);
    on[first + 11] = COMPANY + MOST_COMPANY * min(opponents, MOST_COMPANY)
      + min(friends, MOST_COMPANY) - 1;
  }
}

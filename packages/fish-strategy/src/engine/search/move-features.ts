import type { EvalInfo } from '../eval/eval-info.js';
import { EXIT_PATTERNS, ROOM_PATTERNS, roomPattern } from '../eval/patterns.js';
import { lowestBit } from '../position/bits.js';
import { type Cell, DIRECTION_COUNT, EXIT_COUNT } from '../position/grid.js';
import { type PackedMove, packMove } from '../position/move.js';
import type { EnginePosition } from '../position/position.js';

/** The placing, and then three stages of the moving. */
const STAGES = 4;
const FISH_CLASSES = 7;
const MOST_CUT = 7;
/** A step, a slide of two, a longer slide, or a placement. */
const LENGTHS = 4;

// A move has one feature from each of these groups. Each constant is the first of its group.
/** The exits of the tile that it lands on, as seen in the direction of travel. */
const LANDING = 0;
/** The same for the tile that it leaves. */
const LEAVING = LANDING + 64 * LENGTHS;
const MOVER_EXITS = LEAVING + 64 * 2;
/** The penguin's room where it is, with its room where it lands. */
const ROOM = MOVER_EXITS + EXIT_PATTERNS * 2;
const FISH = ROOM + (ROOM_PATTERNS + 1) * ROOM_PATTERNS;
/** How many of the opponents' moves the landing cuts off. */
const CUT = FISH + STAGES * FISH_CLASSES;
/** The exits of the most cramped opponent beside the landing. */
const CONTACT = CUT + STAGES * (MOST_CUT + 1) * 2;
/** That opponent's room. */
const CONTACT_ROOM = CONTACT + (EXIT_PATTERNS + 1) * 2;
/** Whether a friend is beside the landing, and an opponent beside the mover. */
const COMPANY = CONTACT_ROOM + ROOM_PATTERNS + 1;

export const MOVE_FEATURE_COUNT = COMPANY + STAGES * 12;
export const FEATURES_PER_MOVE = 9;

const NO_CONTACT = -1;

/** Lists the moves of the active penguins, or the placements, with the features of each. */
export abstract class MoveFeatures {
  protected readonly features = new Uint16Array(FEATURES_PER_MOVE);
  /** By cell, for the player in turn. */
  private readonly cuts: Uint8Array;
  private readonly contacts: Int16Array;
  private readonly friends: Uint8Array;
  private readonly fishClasses: Uint8Array;
  private stage = 0;

  constructor(protected readonly position: EnginePosition, private readonly info: EvalInfo) {
    const { wall, fish, meanFish } = position.grid;
    this.cuts = new Uint8Array(wall + 1);
    this.contacts = new Int16Array(wall + 1);
    this.friends = new Uint8Array(wall + 1);
    this.fishClasses = fish.map((count) => Math.min(3 * count / meanFish, FISH_CLASSES - 1));
  }

  /** Called for each move, with its `features` set. */
  protected abstract visit(move: PackedMove): void;

  /** The position must be the last one evaluated. */
  protected visitMoves(): void {
    const { position, info } = this;
    const { turn, firstPenguin, endPenguin } = position;
    const isPlacing = position.placementsLeft > 0;
    this.stage = isPlacing ? 0 : 1 + Math.min(info.sharedTiles >> 4, 2);
    this.mapPenguins();
    if (isPlacing) {
      if (position.hasPenguinToPlace()) this.visitPlacements();
      return;
    }
    for (let penguin = firstPenguin[turn]; penguin < endPenguin[turn]; penguin++) {
      if (info.isActive[penguin]) this.visitSlides(penguin);
    }
  }

  private mapPenguins(): void {
    const { cuts, contacts, friends, info: { isActive } } = this;
    const { places, owners, turn, occupancy: { exits }, grid: { neighbours } } = this.position;
    cuts.fill(0);
    friends.fill(0);
    contacts.fill(NO_CONTACT);
    for (let penguin = 0; penguin < places.length; penguin++) {
      if (!isActive[penguin]) continue;
      const from = places[penguin];
      for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
        const next = neighbours[from * DIRECTION_COUNT + direction];
        if (owners[penguin] === turn) {
          friends[next]++;
          continue;
        }
        const other = contacts[next];
        if (other === NO_CONTACT || EXIT_COUNT[exits[from]] < EXIT_COUNT[exits[places[other]]]) {
          contacts[next] = penguin;
        }
        if (exits[from] & (1 << direction)) this.mapCuts(next, direction);
      }
    }
  }

  /** A penguin that lands on an opponent's line cuts off that tile and all that are beyond it. */
  private mapCuts(cell: Cell, direction: number): void {
    const { occupancy: { exits }, grid: { neighbours } } = this.position;
    let length = 1;
    for (let at = cell; exits[at] & (1 << direction); length++) {
      at = neighbours[at * DIRECTION_COUNT + direction];
    }
    for (let at = cell; length > 0; length--) {
      this.cuts[at] = Math.min(this.cuts[at] + length, MOST_CUT);
      at = neighbours[at * DIRECTION_COUNT + direction];
    }
  }

  private visitPlacements(): void {
    const { features, position } = this;
    const { wall } = position.grid;
    // No slide has these two: a penguin that moves has an exit.
    features[1] = LEAVING;
    features[2] = MOVER_EXITS + 2;
    for (let to = 0; to < wall; to++) {
      if (!position.isStartingTile(to)) continue;
      features[0] = LANDING + 64 * (LENGTHS - 1) + position.occupancy.exits[to];
      this.setLanding(to, ROOM_PATTERNS, 0, 0);
      this.visit(packMove(wall, to));
    }
  }

  private visitSlides(penguin: number): void {
    const { features, info } = this;
    const { places, occupancy: { exits }, grid: { neighbours } } = this.position;
    const from = places[penguin];
    const isPressed = this.contacts[from] === NO_CONTACT ? 0 : 1;
    for (let open = exits[from]; open !== 0; open &= open - 1) {
      const direction = lowestBit(open);
      for (let to = from, length = 0; exits[to] & (1 << direction); length++) {
        to = neighbours[to * DIRECTION_COUNT + direction];
        const isStep = length === 0 ? 1 : 0;
        features[0] = LANDING + 64 * Math.min(length, 2) + turned(exits[to], direction);
        features[1] = LEAVING + 64 * isStep + turned(exits[from], direction);
        features[2] = MOVER_EXITS + 2 * info.exitPatterns[penguin] + isStep;
        this.setLanding(to, info.roomPatterns[penguin], isStep, isPressed);
        this.visit(packMove(from, to));
      }
    }
  }

  private setLanding(to: Cell, room: number, isStep: number, isPressed: number): void {
    const { features, stage, info: { extractor, exitPatterns, roomPatterns } } = this;
    const contact = this.contacts[to];
    const hasContact = contact !== NO_CONTACT;
    const hasFriend = this.friends[to] > isStep ? 1 : 0;
    extractor.lookAround(to, this.position.turn);
    features[3] = ROOM + room * ROOM_PATTERNS
      + roomPattern(extractor.nearTiles, extractor.nearOwnTiles);
    features[4] = FISH + stage * FISH_CLASSES + this.fishClasses[to];
    features[5] = CUT + (stage * (MOST_CUT + 1) + this.cuts[to]) * 2 + (hasContact ? 1 : 0);
    features[6] = CONTACT + 2 * (hasContact ? exitPatterns[contact] : EXIT_PATTERNS) + isStep;
    features[7] = CONTACT_ROOM + (hasContact ? roomPatterns[contact] : ROOM_PATTERNS);
    features[8] = COMPANY + stage * 12 + 4 * isPressed + 2 * hasFriend + isStep;
  }
}

/** A set of directions, turned so that `direction` becomes the first. */
function turned(directions: number, direction: number): number {
  return ((directions >> direction) | (directions << (DIRECTION_COUNT - direction))) & 63;
}

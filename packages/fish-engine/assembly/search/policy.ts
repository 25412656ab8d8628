import { Extractor } from '../eval/extractor';
import { ROOM_PATTERNS } from '../eval/patterns';
import { turned } from '../position/directions';
import { packMove } from '../position/move';
import { MoveList } from '../position/move-list';
import { Cell } from '../position/numbering';
import { Position } from '../position/position';
import { Ints } from '../support/slice';
import * as F from './move-features';
import { exitPatternOf, NO_CONTACT, roomPatternOf, Surroundings } from './surroundings';

/** The learned weight of each move feature. Training puts something else in its place. */
export interface FeatureWeights {
  get(feature: i32): i32;
}

export type LearnedPolicy = Policy<Ints<i32>>;

/** Predicts how likely each move is to be the best, by the sum of the weights of its features. */
export class Policy<Weights extends FeatureWeights> {
  private readonly surroundings: Surroundings;
  /** By cell: how rich it is for this board. */
  private readonly fishClasses: Ints<u8>;
  private stage: i32 = 0;

  constructor(
    private readonly position: Position,
    private readonly extractor: Extractor,
    private readonly weights: Weights,
  ) {
    const grid = position.grid;
    this.surroundings = new Surroundings(position, extractor);
    this.fishClasses = Ints.zeroed<u8>(grid.wall);
    for (let cell = 0; cell < grid.wall; cell++) {
      this.fishClasses[cell] = min(
        i32(f64(3 * grid.fish[cell]) / grid.meanFish),
        F.FISH_CLASSES - 1,
      );
    }
  }

  /**
   * Adds the placements, or the moves of the active penguins, of the position last surveyed. A
   * priority is the logarithm of the move's odds, with `POLICY_SCALE` to one.
   */
  listMoves(list: MoveList): void {
    const position = this.position;
    this.stage = position.isPlacing ? 0 : 1 + min(this.extractor.sharedTiles >> 4, 2);
    this.surroundings.update();
    if (position.isPlacing) {
      if (position.hasPenguinToPlace()) this.listPlacements(list);
      return;
    }
    const end = position.endPenguin[position.turn];
    for (let penguin = position.firstPenguin[position.turn]; penguin < end; penguin++) {
      if (this.extractor.isActive[penguin]) this.listSlides(list, penguin);
    }
  }

  private listPlacements(list: MoveList): void {
    const position = this.position, weights = this.weights;
    const wall = position.grid.wall;
    for (let to = 0; to < wall; to++) {
      if (!position.isStartingTile(to)) continue;
      const priority = weights.get(F.LANDING + 64 * (F.LENGTHS - 1) + position.exits[to])
        // No slide has these two: a penguin that moves has an exit.
        + weights.get(F.LEAVING) + weights.get(F.MOVER_EXITS + 2)
        + this.rateLanding(to, ROOM_PATTERNS, 0, 0);
      list.add(packMove(wall, to), priority);
    }
  }

  private listSlides(list: MoveList, penguin: i32): void {
    const position = this.position, exits = position.exits, weights = this.weights;
    const from = position.places[penguin];
    const exitPattern = this.extractor.exitPatterns[penguin];
    const room = this.extractor.roomPatterns[penguin];
    const isPressed = i32(this.surroundings.contacts[from] !== NO_CONTACT);
    for (let open = exits[from]; open !== 0; open &= open - 1) {
      const direction = ctz(open);
      const leaving = turned(exits[from], direction);
      for (let to = from, length = 0; exits[to] & (1 << direction); length++) {
        to = position.grid.neighbours.of(to, direction);
        const isStep = i32(length === 0);
        const priority = weights.get(F.LANDING + 64 * min(length, 2) + turned(exits[to], direction))
          + weights.get(F.LEAVING + 64 * isStep + leaving)
          + weights.get(F.MOVER_EXITS + 2 * exitPattern + isStep)
          + this.rateLanding(to, room, isStep, isPressed);
        list.add(packMove(from, to), priority);
      }
    }
  }

  @inline
  private rateLanding(to: Cell, room: i32, isStep: i32, isPressed: i32): i32 {
    const around = this.surroundings, weights = this.weights, stage = this.stage;
    const contact = around.contacts[to];
    const hasContact = i32(contact !== NO_CONTACT);
    const hasFriend = i32(around.friends[to] > isStep);
    const cut = min(around.cuts[to], F.MOST_CUT);
    return weights.get(F.FISH + stage * F.FISH_CLASSES + this.fishClasses[to])
      + weights.get(F.CUT + (stage * (F.MOST_CUT + 1) + cut) * 2 + hasContact)
      + weights.get(F.CONTACT + 2 * exitPatternOf(contact) + isStep)
      + weights.get(F.CONTACT_ROOM + roomPatternOf(contact))
      + weights.get(F.COMPANY + stage * 12 + 4 * isPressed + 2 * hasFriend + isStep)
      + weights.get(F.ROOM + room * ROOM_PATTERNS + around.rooms[to]);
  }
}

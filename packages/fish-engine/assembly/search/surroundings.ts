import { Extractor } from '../eval/extractor';
import { EXIT_PATTERNS, ROOM_PATTERNS } from '../eval/patterns';
import { DIRECTION_COUNT, opposite } from '../position/directions';
import { Cell } from '../position/numbering';
import { Position } from '../position/position';
import { hasBit } from '../support/bits';
import { Ints } from '../support/slice';

/** An opponent and its patterns in one number, which is the lower the fewer exits it has. */
export type Contact = i32;

/** Its patterns are one past the last of each kind. */
export const NO_CONTACT: Contact = (7 << 26) | (EXIT_PATTERNS << 5) | ROOM_PATTERNS;

function packContact(exitCount: i32, penguin: i32, exitPattern: i32, roomPattern: i32): Contact {
  return (exitCount << 26) | (penguin << 10) | (exitPattern << 5) | roomPattern;
}

export function exitPatternOf(contact: Contact): i32 {
  return (contact >> 5) & 31;
}

export function roomPatternOf(contact: Contact): i32 {
  return contact & 31;
}

/** What is around each cell, as the player in turn sees it. Only active penguins count. */
export class Surroundings {
  /** How many of the opponents' moves a penguin there would cut off. */
  readonly cuts: Ints<u16>;
  /** How many of the player's own are beside it. */
  readonly friends: Ints<u8>;
  /** The most cramped opponent beside it. */
  readonly contacts: Ints<i32>;
  /** The room pattern of a penguin that lands there. */
  readonly rooms: Ints<u8>;

  constructor(private readonly position: Position, private readonly extractor: Extractor) {
    this.cuts = Ints.zeroed<u16>(position.grid.wall + 1);
    this.friends = Ints.zeroed<u8>(position.grid.wall + 1);
    this.contacts = Ints.zeroed<i32>(position.grid.wall + 1);
    this.rooms = Ints.zeroed<u8>(position.grid.wall);
  }

  update(): void {
    const position = this.position;
    this.extractor.mapRooms(this.rooms);
    this.cuts.clear();
    this.friends.clear();
    this.contacts.stored.fillVectors(i32x4.splat(NO_CONTACT));
    for (let penguin = 0; penguin < position.penguinCount; penguin++) {
      if (!this.extractor.isActive[penguin]) continue;
      if (position.owners[penguin] === position.turn) this.addFriend(position.places[penguin]);
      else this.addOpponent(penguin);
    }
  }

  private addFriend(cell: Cell): void {
    const neighbours = this.position.grid.neighbours, friends = this.friends;
    for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
      const next = neighbours.of(cell, direction);
      friends[next] += 1;
    }
  }

  private addOpponent(penguin: i32): void {
    const position = this.position, found = this.extractor;
    const neighbours = position.grid.neighbours, contacts = this.contacts;
    const from = position.places[penguin], exits = position.exits[from];
    const contact = packContact(
      popcnt(exits),
      penguin,
      found.exitPatterns[penguin],
      found.roomPatterns[penguin],
    );
    for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
      const next = neighbours.of(from, direction);
      contacts[next] = min(contacts[next], contact);
    }
    for (let open = exits; open !== 0; open &= open - 1) this.addCuts(from, ctz(open));
  }

  /** A penguin that lands on an opponent's line cuts off that tile and all that are beyond it. */
  @inline
  private addCuts(from: Cell, direction: i32): void {
    const neighbours = this.position.grid.neighbours, exits = this.position.exits, cuts = this.cuts;
    let last = from;
    do last = neighbours.of(last, direction); while (hasBit(exits[last], direction));
    const back = opposite(direction);
    for (let cut = 1; last !== from; cut++) {
      cuts[last] += cut;
      last = neighbours.of(last, back);
    }
  }
}

import { Position } from '../position/position';
import { Key } from '../position/zobrist';
import { Ints } from '../support/slice';
import { MailboxRegion } from './mailbox-region';

/** What is left of one island as it is filled. The penguins' moves may split it into parts. */
export class Island {
  key: Key = 0;
  tileCount: i32 = 0;
  upperBound: i32 = 0;
  /** The first `moverCount` are the penguins of the smallest part. */
  readonly movers: Ints<i32>;
  moverCount: i32 = 0;

  private readonly region: MailboxRegion;
  private readonly penguins: Ints<i32>;
  private penguinCount: i32 = 0;

  constructor(position: Position) {
    this.movers = Ints.zeroed<i32>(position.penguinCount);
    this.region = new MailboxRegion(position);
    this.penguins = Ints.zeroed<i32>(position.penguinCount);
  }

  /** Becomes the island of this penguin, with all the penguins on it, and measures it. */
  select(penguin: i32): void {
    this.penguins[0] = penguin;
    this.penguinCount = 1;
    this.measure();
    this.penguinCount = this.moverCount;
    for (let index = 0; index < this.moverCount; index++) this.penguins[index] = this.movers[index];
  }

  measure(): void {
    const region = this.region;
    let smallest = i32.MAX_VALUE;
    this.key = 0;
    this.tileCount = this.upperBound = 0;
    region.resetVisited();
    for (let index = 0; index < this.penguinCount; index++) {
      if (!region.gather(this.penguins[index])) continue;
      this.key ^= region.key();
      this.tileCount += region.tileCount;
      this.upperBound += region.upperBound();
      if (region.tileCount + region.penguinCount >= smallest) continue;
      smallest = region.tileCount + region.penguinCount;
      this.moverCount = region.penguinCount;
      for (let at = 0; at < region.penguinCount; at++) this.movers[at] = region.penguins[at];
    }
  }
}

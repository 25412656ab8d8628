import type { GameEvent, GameRecord } from '@proj/fish-core';
import type { Fingerprint, MatchGame } from './match-game.js';

/** Tells new games from repeats, and says what they are worth together. */
export class Repeats {
  private count = 0;
  private total = 0;
  private readonly starts = new Set<number>();
  private readonly games = new Set<number>();

  /** Takes a game, and returns whether it is new. */
  add({ seating, result: { record }, fingerprint }: MatchGame): boolean {
    this.total++;
    const known = fingerprint ?? (record && fingerprintOf(seating, record));
    if (!known) return true;
    if (this.games.has(known.game)) {
      this.count++;
      return false;
    }
    this.starts.add(known.start);
    this.games.add(known.game);
    return true;
  }

  /**
   * Returns whichever of two collections is the evidence, and what each of its games weighs. They add
   * up to the number of distinct games. Once a start has led to two games the players use chance, and
   * repeats must keep their share: without them, a rare blunder would count as much as the usual win.
   */
  weigh<T>(all: T, distinct: T): { readonly sample: T; readonly weight: number } {
    return this.games.size > this.starts.size
      ? { sample: all, weight: 1 - this.count / this.total }
      : { sample: distinct, weight: 1 };
  }
}

/** The games that an estimate rests on, and what each of them weighs. */
export function evidenceIn(
  games: readonly MatchGame[],
): { readonly sample: readonly MatchGame[]; readonly weight: number } {
  const repeats = new Repeats();
  return repeats.weigh(games, games.filter((game) => repeats.add(game)));
}

export function countRepeats(games: readonly MatchGame[]): number {
  const repeats = new Repeats();
  return games.filter((game) => !repeats.add(game)).length;
}

/** `given` is how many of the events came with the opening, and were nobody's choice. */
export function fingerprintOf(
  seating: readonly number[],
  { board, rules, opening, events }: GameRecord,
  given = 0,
): Fingerprint {
  const setup = hash([seating, board, rules, opening]);
  const steps = events.map(essenceOf);
  return { start: hash([setup, steps.slice(0, given)]), game: hash([setup, steps]) };
}

/** The words of a forfeit may hold a time or a process's id, which make no new game. */
function essenceOf(event: GameEvent): unknown {
  return event.kind === 'place' ? event.position : event.kind === 'move' ? event.move : event.color;
}

/** 53 bits. */
function hash(value: unknown): number {
  const text = JSON.stringify(value);
  let [low, high] = [1, 2];
  for (let index = 0; index < text.length; index++) {
    low = mix(low ^ text.charCodeAt(index), 0x85ebca6b);
    high = mix(high ^ low, 0xc2b2ae35);
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

function mix(bits: number, multiplier: number): number {
  const product = Math.imul(bits, multiplier);
  return product ^ (product >>> 15);
}

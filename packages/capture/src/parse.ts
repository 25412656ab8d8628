import { isRecord, type Path, problem } from '@proj/common';
import { MAX_MONSTERS, MONSTER_FIELDS, PLAYER_FIELDS } from './chase.js';
import type { Chase, Field, Monster, Player } from './chase.js';
import { type OtherDays, readField, whyTooEarly } from './field.js';
import { describe, isBlank, type Problem, type Result } from './problem.js';

/**
 * Reads one number of a monster or a player, as from a form.
 *
 * @param field - Which number it is.
 * @param value - A number, or text. A time may be `1310`, `21:50` or `9:50 PM`.
 * @param options - With `appears`, the field `noticed` may not be before that minute.
 * @returns The number, or what is wrong with it. It never throws.
 *
 * @example
 * ```ts
 * import { parseField } from '@proj/capture';
 *
 * const time = parseField('appears', '9pm');
 * if (time.ok) console.log(time.value); // => 1260
 * ```
 */
export function parseField(
  field: Field,
  value: unknown,
  options: { readonly appears?: number | undefined } = {},
): Result<number> {
  const reader = new Reader();
  const number = reader.field(field, value, [field]);
  if (field === 'noticed') reader.order(number, options.appears ?? 0, [field]);
  return reader.result(number);
}

/**
 * Reads a player.
 *
 * @param value - Outside data. Its keys may be in any case, and its numbers may be text.
 * @returns The player, or every problem with it. It never throws.
 */
export function parsePlayer(value: unknown): Result<Player> {
  const reader = new Reader();
  return reader.result(reader.player(value, []));
}

/**
 * Reads a chase, an object with the keys `monster` and `player`.
 *
 * @param value - Outside data. Its keys may be in any case, and its numbers may be text.
 * @returns The chase, or every problem with it. It never throws.
 *
 * @example
 * ```ts
 * import { parseChase } from '@proj/capture';
 *
 * const parsed = parseChase({
 *   monster: { latitude: '5', longitude: '11', appears: '21:50', exists: '40' },
 *   player: { id: '11119999', noticed: '22:20', latitude: 5, longitude: 6, speed: 90 },
 * });
 * if (!parsed.ok) console.log(parsed.error.path.join('.')); // => monster.longitude
 * ```
 */
export function parseChase(value: unknown): Result<Chase> {
  const reader = new Reader();
  const fields = reader.object(value, 'a chase {"monster", "player"}', []);
  const monster = reader.monster(fields?.get('monster'), ['monster']);
  const player = reader.player(fields?.get('player'), ['player']);
  reader.order(player.noticed, monster.appears, ['player', 'noticed']);
  return reader.result({ monster, player });
}

/**
 * Reads an array of monsters. To read them from CSV or JSON text, see `@proj/capture/lists`.
 *
 * @param value - Outside data. Its keys may be in any case, and its numbers may be text. `appears`
 * may be on the day before or after: `'00:10 (+1 day)'`, or the number 1450.
 * @returns The monsters, or every problem of every monster. It never throws.
 */
export function parseMonsters(value: unknown): Result<Monster[]> {
  const reader = new Reader();
  return reader.result(reader.monsters(value));
}

export function parseMonster(value: unknown, otherDays: OtherDays): Result<Monster> {
  const reader = new Reader();
  return reader.result(reader.monster(value, [], otherDays));
}

export function normalizeKey(key: string): string {
  return key.trim().toLowerCase();
}

/** Reads on past a problem, with NaN in the place of the bad number, so as to find them all. */
class Reader {
  private readonly problems: Problem[] = [];

  result<T>(value: T): Result<T> {
    const error = this.problems.at(0);
    return error ? { ok: false, error, errors: this.problems } : { ok: true, value };
  }

  field(field: Field, value: unknown, path: Path, otherDays?: OtherDays): number {
    const read = readField(field, value, path, otherDays);
    if (typeof read === 'number') return read;
    this.problems.push(read);
    return NaN;
  }

  order(noticed: number, appears: number, path: Path): void {
    const tooEarly = Number.isNaN(noticed + appears)
      ? undefined
      : whyTooEarly(noticed, appears, path);
    if (tooEarly) this.problems.push(tooEarly);
  }

  /** The values of an object, by keys in lower case. */
  object(value: unknown, what: string, path: Path): Map<string, unknown> | undefined {
    if (isRecord(value)) {
      const given = Object.entries(value).filter(([, item]) => item !== undefined);
      return new Map(given.map(([key, item]) => [normalizeKey(key), item]));
    }
    this.wrongShape(what, value, path);
    return undefined;
  }

  player(value: unknown, path: Path): Player {
    return this.numbers(PLAYER_FIELDS, this.object(value, 'a player', path), path);
  }

  monster(value: unknown, path: Path, otherDays?: OtherDays): Monster {
    const fields = this.object(value, 'a monster', path);
    const monster = this.numbers(MONSTER_FIELDS, fields, path, otherDays);
    const name = fields?.get('name');
    if (isBlank(name)) return monster;
    if (typeof name === 'string' || typeof name === 'number') {
      return Object.assign(monster, { name: String(name).trim() });
    }
    this.wrongShape('a name as text', name, [...path, 'name']);
    return monster;
  }

  monsters(value: unknown): Monster[] {
    if (!Array.isArray(value)) {
      this.wrongShape('an array of monsters', value, []);
    } else if (value.length > MAX_MONSTERS) {
      this.problems.push(
        problem('past-limit', 'the list is past the limit of 100,000 monsters', []),
      );
    } else {
      return Array.from(value, (item, index) => this.monster(item, [index], 'any'));
    }
    return [];
  }

  private numbers<F extends Field>(
    names: readonly F[],
    fields: Map<string, unknown> | undefined,
    path: Path,
    otherDays?: OtherDays,
  ): Record<F, number> {
    const read = (name: F): number =>
      fields ? this.field(name, fields.get(name), [...path, name], otherDays) : NaN;
    return Object.fromEntries(names.map((name) => [name, read(name)])) as Record<F, number>;
  }

  private wrongShape(what: string, value: unknown, path: Path): void {
    this.problems.push(problem('wrong-shape', `expected ${what}, got ${describe(value)}`, path));
  }
}

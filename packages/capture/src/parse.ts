import { MAX_MONSTERS, MONSTER_FIELDS, PLAYER_FIELDS } from './chase.js';
import type { Chase, Field, Monster, Player } from './chase.js';
import { readField, whyTooEarly } from './field.js';
import { describe, isBlank, type Path, type Problem, problem, type Result } from './problem.js';

/**
 * One number, given as such or as text. A time may be `1310` or `21:50`. With `appears`, the field
 * `noticed` is also checked against it.
 */
export function parseField(
  field: Field,
  value: unknown,
  { appears = 0 }: { readonly appears?: number } = {},
): Result<number> {
  const reader = new Reader();
  const number = reader.field(field, value, [field]);
  if (field === 'noticed') reader.order(number, appears, [field]);
  return reader.result(number);
}

export function parsePlayer(value: unknown): Result<Player> {
  const reader = new Reader();
  return reader.result(reader.player(value, []));
}

export function parseChase(value: unknown): Result<Chase> {
  const reader = new Reader();
  const fields = reader.object(value, 'a chase {"monster", "player"}', []);
  const monster = reader.monster(fields?.get('monster'), ['monster']);
  const player = reader.player(fields?.get('player'), ['player']);
  reader.order(player.noticed, monster.appears, ['player', 'noticed']);
  return reader.result({ monster, player });
}

/** An array of monsters. Every bad field of every monster is in `errors`. */
export function parseMonsters(value: unknown): Result<Monster[]> {
  const reader = new Reader();
  return reader.result(reader.monsters(value));
}

/** Reads on past a problem, with NaN in the place of the bad number, so as to find them all. */
class Reader {
  private readonly problems: Problem[] = [];

  result<T>(value: T): Result<T> {
    const [error] = this.problems;
    return error ? { ok: false, error, errors: this.problems } : { ok: true, value };
  }

  field(field: Field, value: unknown, path: Path): number {
    const read = readField(field, value, path);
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
    if (typeof value === 'object' && value !== null && !Array.isArray(value)) {
      return new Map(Object.entries(value).map(([key, item]) => [key.trim().toLowerCase(), item]));
    }
    this.wrongShape(what, value, path);
    return undefined;
  }

  player(value: unknown, path: Path): Player {
    return this.numbers(PLAYER_FIELDS, this.object(value, 'a player', path), path);
  }

  monster(value: unknown, path: Path): Monster {
    const fields = this.object(value, 'a monster', path);
    const monster = this.numbers(MONSTER_FIELDS, fields, path);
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
      return Array.from(value, (item, index) => this.monster(item, [index]));
    }
    return [];
  }

  private numbers<F extends Field>(
    names: readonly F[],
    fields: Map<string, unknown> | undefined,
    path: Path,
  ): Record<F, number> {
    const read = (name: F): number =>
      fields ? this.field(name, fields.get(name), [...path, name]) : NaN;
    return Object.fromEntries(names.map((name) => [name, read(name)])) as Record<F, number>;
  }

  private wrongShape(what: string, value: unknown, path: Path): void {
    this.problems.push(problem('wrong-shape', `expected ${what}, got ${describe(value)}`, path));
  }
}

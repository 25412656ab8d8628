import { problemOf } from '@proj/common/schema';
import * as v from 'valibot';
import { type Path, problem } from '@proj/common';
import { attempt, located, type Problem, type Report } from '../input/problem.js';
import { FORMAT, type Level, MAX_RODS, type Point } from './level.js';
import { type Format, ITEMS, readFormat, SHAPES } from './shape.js';
import { findUnknownKeys, type UnknownKey } from './unknown-keys.js';
import { validate } from './validate.js';

/** A problem with a level. */
export interface LevelProblem extends Problem {
  /** Where to mark it in a drawing, if it has a place. */
  readonly at?: Point;
}

/** All that is wrong with a level file, and what can be drawn of it. */
export interface Inspection {
  /** It is empty exactly when `parseLevel` accepts the file, and starts with that one's problem. */
  readonly problems: readonly LevelProblem[];
  /** Whether it stopped at 1,000 problems. */
  readonly hasMore: boolean;
  /** The keys that are ignored, which are often the cause of a problem. */
  readonly unknownKeys: readonly UnknownKey[];
  /** The well-formed parts. Unless there is no problem, it is fit only to be drawn and edited. */
  readonly draft: Level;
}

type ListName = keyof typeof ITEMS;

const MOST_PROBLEMS = 1000;

class Enough extends Error {}

/**
 * Finds every problem with a level in one go. A part of the wrong shape is left out, and the rules are
 * checked on the rest. It never throws.
 *
 * @param value - The parsed JSON of a level file.
 * @returns The problems, and the parts that could be read.
 * @example
 * ```ts
 * import { inspectLevel } from '@proj/slide-geometry';
 *
 * const { problems } = inspectLevel({
 *   format: 1,
 *   rods: [{ id: 'r1', stop: [4, 0], tip: [9, 1] }],
 *   buttons: [{ id: 'A', at: [0, 0] }],
 *   wires: [],
 * });
 * console.log(problems.map(({ code }) => code).join()); // => diagonal,no-wire,no-wire
 * ```
 */
export function inspectLevel(value: unknown): Inspection {
  return { ...findProblems(value), unknownKeys: findUnknownKeys(value) };
}

function findProblems(value: unknown): Omit<Inspection, 'unknownKeys'> {
  const format = attempt(() => readFormat(value));
  const file = new InspectedFile(value, format.ok ? format.value : FORMAT);
  const problems: LevelProblem[] = format.ok ? [] : [format.error];
  if (!format.ok && (format.error.code === 'newer-format' || format.error.path.length === 0)) {
    return { problems, hasMore: false, draft: new InspectedFile({}, 1).draft };
  }
  const add = (problem: LevelProblem): void => {
    if (problems.length === MOST_PROBLEMS) throw new Enough();
    problems.push(problem);
  };
  const report: Report = (code, sentence, draftPath, at) => {
    if (file.mayBeKnockOn(code, draftPath)) return;
    const path = file.pathInFile(draftPath);
    add({ ...problem(code, sentence, path), ...at && { at } });
  };

  try {
    for (const issue of v.safeParse(SHAPES[file.format], value).issues ?? []) {
      add(located(problemOf(issue)));
    }
    validate(file.draft, report);
    return { problems, hasMore: false, draft: file.draft };
  } catch (error) {
    if (error instanceof Enough) return { problems, hasMore: true, draft: file.draft };
    throw error;
  }
}

/** The well-formed parts of a file, and what leaving out the others has changed. */
class InspectedFile {
  readonly draft: Level;
  /** For each list, where its well-formed items are in the file. */
  private readonly indices = new Map<unknown, number[]>();
  /** For each list that has any, the items that were left out. */
  private readonly dropped = new Map<ListName, unknown[]>();

  constructor(private readonly value: unknown, readonly format: Format) {
    const name = fieldOf(value, 'name');
    this.draft = {
      format: FORMAT,
      ...typeof name === 'string' && { name },
      rods: this.read('rods', ITEMS.rods),
      buttons: this.read('buttons', ITEMS.buttons),
      disconnectors: this.read('disconnectors', ITEMS.disconnectors),
      junctions: format === 1 ? [] : this.read('junctions', ITEMS.junctions),
      relays: format === 1 ? [] : this.read('relays', ITEMS.relays),
      wires: this.read('wires', ITEMS.wires),
    };
  }

  pathInFile(path: Path): Path {
    const [list, index] = path;
    return typeof index === 'number'
      ? path.with(1, this.indices.get(list)?.[index] ?? index)
      : path;
  }

  /** Whether a broken rule may only follow from a part that was left out. */
  mayBeKnockOn(code: Problem['code'], [list, index, end]: Path): boolean {
    const mayName = (within: ListName, key: string, id: string): boolean =>
      (this.dropped.get(within) ?? []).some((item) => {
        const named = fieldOf(item, key);
        return named === id || typeof named !== 'string';
      });
    if (code === 'no-rod') return this.dropped.has('rods');
    if (code === 'diagonal') return list === 'wires' && this.dropped.has('relays');
    if (code === 'unknown-id' && (end === 'rod' || end === 'button')) {
      return mayName(`${end}s`, 'id', this.draft.wires[Number(index)][end]);
    }
    if (code !== 'no-wire') return false;
    return list === 'rods' || list === 'buttons'
      ? mayName('wires', list.slice(0, -1), this.draft[list][Number(index)].id)
      : (['rods', 'buttons', 'wires'] as const).some((name) => this.dropped.has(name));
  }

  private read<T>(list: ListName, schema: v.GenericSchema<unknown, T>): T[] {
    const items = fieldOf(this.value, list);
    if (!Array.isArray(items) || (list === 'rods' && items.length > MAX_RODS)) {
      const isOptional = list === 'disconnectors' || list === 'junctions' || list === 'relays';
      if (!isOptional || (items ?? undefined) !== undefined) this.dropped.set(list, [undefined]);
      return [];
    }
    const results = items.map((item) => v.safeParse(schema, item, { abortEarly: true }));
    this.indices.set(list, [...results.keys()].filter((index) => results[index].success));
    const dropped = items.filter((_, index) => !results[index].success);
    if (dropped.length > 0) this.dropped.set(list, dropped);
    return results.flatMap((result) => result.success ? [result.output] : []);
  }
}

function fieldOf(value: unknown, key: string): unknown {
  return typeof value === 'object' && value !== null ? Reflect.get(value, key) : undefined;
}

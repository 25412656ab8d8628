// Each of these compiles only if a type, as it is declared `Now`, still serves a program that was
// written for it as it was `Then`. They do nothing when they are run.

/** A type that programs get from a library. It may gain fields. */
export function reads<Now extends Then, Then>(this: Keeps<Now, Then>): void {}

/** A type that programs hand to a library. It may gain optional fields, and accept more. */
export function passes<Now, Then extends Now>(this: Keeps<Now, Then>): void {}

/** A type that goes both ways. It may only gain optional fields. */
export function readsAndPasses<Now extends Then, Then>(
  this: Keeps<Now, Then> & Accepts<Now, Then>,
): void {}

/** A union of error codes. It may gain codes. */
export function names<Now, Then extends Now>(this: Keeps<Now, Then>): void {}

/** A union of notices. It may gain kinds, and each kind may gain fields. */
export function hears<Now, Then extends { kind: string }>(
  this: Keeps<Now, Then> & Accepts<Then, Extract<Now, { kind: Then['kind'] }>>,
): void {}

type Accepts<Target, Source> = [Source] extends [Target] ? unknown : { refused: Source };

/** Assignability alone misses a removed optional field, and a removed member of a union. */
type Keeps<Now, Then> = [NamesIn<Then>] extends [NamesIn<Now>] ? unknown
  : { removed: Exclude<NamesIn<Then>, NamesIn<Now>> };

/** What a program can spell out: a union's strings, an object's keys, and its fields' strings. */
type NamesIn<T> = T extends string ? T
  : T extends readonly (infer Item)[] ? NamesIn<Item>
  : {
    [Key in keyof T & string]: `${KindOf<T>}${Key}${'' | `=${Extract<T[Key], string>}`}`;
  }[keyof T & string];

type KindOf<T> = T extends { kind: infer Kind extends string } ? `${Kind}.` : '';

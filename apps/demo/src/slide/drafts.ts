import { type AnyLevel, inspectLevel } from '@proj/slide-geometry';
import { EMPTY_LEVEL } from '@proj/slide-geometry/editing';
import * as v from 'valibot';
import { Drafts } from '../storage/drafts.js';

/** Only a well-formed level is ever stored, but it may break any rule. */
const wellFormed = v.pipe(
  v.unknown(),
  v.transform(inspectLevel),
  v.check(({ problems }) =>
    !problems.some(({ code }) => code === 'wrong-shape' || code === 'newer-format')
  ),
  v.transform(({ draft }) => draft),
);

let drafts: Drafts<AnyLevel> | undefined;

/** The levels of the editor. Nothing is stored for a visitor who only plays. */
export function levelDrafts(): Drafts<AnyLevel> {
  return drafts ??= new Drafts<AnyLevel>({
    key: 'slide-draft',
    title: 'level',
    version: 1,
    schema: wellFormed,
    first: () => EMPTY_LEVEL,
    isUntouched: ({ name, rods, buttons, disconnectors, format }) =>
      !name && format === 1 && rods.length + buttons.length + disconnectors.length === 0,
  });
}

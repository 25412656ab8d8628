import { inspectLevel, type Level, toLevelFile } from '@proj/slide-geometry';
import { EMPTY_LEVEL } from '@proj/slide-geometry/editing';
import * as v from 'valibot';
import { sortedJson } from '../storage/shelf.js';
import { UndoableDrafts } from '../storage/undoable.js';

/** Only a well-formed level is ever stored, but it may break any rule. */
const wellFormed = v.pipe(
  v.unknown(),
  v.transform(inspectLevel),
  v.check(({ problems }) =>
    !problems.some(({ code }) => code === 'wrong-shape' || code === 'newer-format')
  ),
  v.transform(({ draft }) => draft),
);

let drafts: UndoableDrafts<Level> | undefined;

/** The levels that the person made or was sent. */
export function levelDrafts(): UndoableDrafts<Level> {
  return drafts ??= new UndoableDrafts<Level>({
    key: 'slide-draft',
    title: 'level',
    version: 1,
    schema: wellFormed,
    toJson: toLevelFile,
    first: () => EMPTY_LEVEL,
    contentOf: (level) => sortedJson(toLevelFile(level)),
    isUntouched: ({ name, rods, buttons, disconnectors, junctions, relays }) =>
      !name && [rods, buttons, disconnectors, junctions, relays].flat().length === 0,
  });
}

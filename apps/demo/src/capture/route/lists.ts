import { formatMonsterList } from '@proj/capture/sharing';
import * as v from 'valibot';
import type { Sharing } from '../../sharing/work-buttons.js';
import { UndoableDrafts } from '../../storage/undoable.js';
import { ListSummary } from '../summaries.js';
import { readList } from './read-list.js';
import { monsterOf, type Row, rowSchema } from './rows.js';

const EXAMPLE: readonly Row[] = [
  [4, 5, 735, 40, 'Moss'],
  [2, 1, 730, 35, 'Puddle'],
  [6, 4, 765, 25, 'Grub'],
  [9, 9, 740, 30, 'Far Fang'],
  [7, 7, 790, 30, 'Thistle'],
  [5, 9, 830, 20, 'Ember'],
  [9, 2, 800, 45, 'Owl'],
];

const contentOf = (rows: readonly Row[]): string => JSON.stringify(rows.map(monsterOf));

export const lists = new UndoableDrafts<readonly Row[]>({
  key: 'capture-list',
  title: 'list',
  version: 2,
  schema: v.array(rowSchema),
  first: () => EXAMPLE,
  contentOf,
  isUntouched: (rows) =>
    rows.length === 0 || (rows.length === EXAMPLE.length && contentOf(rows) === contentOf(EXAMPLE)),
});

export const sharing: Sharing<readonly Row[]> = {
  Summary: ListSummary,
  toFile: (rows) => ({ name: 'monsters.json', text: formatMonsterList(rows.map(monsterOf)) }),
  fromFile: readList,
};

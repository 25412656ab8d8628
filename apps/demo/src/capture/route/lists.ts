import type { Monster } from '@proj/capture';
import { escapeControls } from '@proj/fish-core/problems';
import * as v from 'valibot';
import type { Sharing } from '../../sharing/work-buttons.js';
import { Drafts } from '../../storage/drafts.js';
import { background } from './background.js';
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

export const lists = new Drafts<readonly Row[]>({
  key: 'capture-list',
  title: 'list',
  version: 1,
  schema: v.array(rowSchema),
  first: () => EXAMPLE,
  isUntouched: (rows) =>
    rows.length === 0
    || (rows.length === EXAMPLE.length && JSON.stringify(rows) === JSON.stringify(EXAMPLE)),
});

export const sharing: Sharing<readonly Row[]> = {
  summarise: (rows) => {
    const names = rows.slice(0, 5).map((row, index) => nameOf(monsterOf(row), index + 1));
    return `${monsterCount(rows.length)}: ${names.join(', ')}`;
  },
  toFile: (rows) => ({
    name: 'monsters.json',
    text: `[\n${
      rows.map((row) => escapeControls(JSON.stringify(monsterOf(row)))).join(',\n')
    }\n]\n`,
  }),
  fromFile: (file) => background.run((jobs) => jobs.readList(file)),
};

export function nameOf({ name }: Pick<Monster, 'name'>, number: number): string {
  return escapeControls(name ?? `Monster ${number}`);
}

export function monsterCount(count: number): string {
  return `${count.toLocaleString('en')} ${count === 1 ? 'monster' : 'monsters'}`;
}

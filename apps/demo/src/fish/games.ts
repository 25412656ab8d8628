import { formatRecord, type GameRecord, parseRecord } from '@proj/fish-referee';
import * as v from 'valibot';
import type { Sharing } from '../sharing/work-buttons.js';
import { Drafts } from '../storage/drafts.js';
import { background } from './computer.js';
import { titleOf } from './seats.js';
import { newRecord } from './setup.js';
import { FIRST_SETTINGS } from './settings.js';

/** A game as the page keeps it. */
export interface SavedGame {
  readonly record: GameRecord;
  /** How many of the record's events are in view. */
  readonly index: number;
  readonly isPaused: boolean;
}

export function atEnd(record: GameRecord): SavedGame {
  return { record, index: record.events.length, isPaused: false };
}

/** Records as they came from a file or a link. Playing on makes another record. */
const opened = new WeakSet<GameRecord>();

export function isOpened(record: GameRecord): boolean {
  return opened.has(record) && record.events.length > 0;
}

function open(record: GameRecord): SavedGame {
  opened.add(record);
  return atEnd(record);
}

const record = v.pipe(
  v.unknown(),
  v.rawTransform(({ dataset, addIssue, NEVER }) => {
    const parsed = parseRecord(dataset.value);
    if (parsed.ok) return parsed.value;
    addIssue();
    return NEVER;
  }),
);

export const games = new Drafts<SavedGame>({
  key: 'fish-game',
  title: 'game',
  version: 1,
  schema: v.object({ record, index: v.number(), isPaused: v.boolean() }),
  first: () => atEnd(newRecord(FIRST_SETTINGS)),
  isUntouched: (game) => game.record.events.length === 0,
});

export const sharing: Sharing<SavedGame> = {
  summarise: ({ record: { events, players } }) =>
    `Turn ${events.length}: ${players.map(titleOf).join(' v ')}`,
  toFile: (game) => ({ name: 'fish-game.json', text: formatRecord(game.record) }),
  fromFile: async (file) => open(await background.run((jobs) => jobs.readFile(file))),
  links: {
    make: (game, page) => background.run((jobs) => jobs.makeLink(game.record, page)),
    open: async (link) => open(await background.run((jobs) => jobs.readLink(link))),
  },
};

import { formatRecord, type GameRecord, parseRecord } from '@proj/fish-referee';
import * as v from 'valibot';
import type { Sharing } from '../sharing/work-buttons.js';
import { Drafts } from '../storage/drafts.js';
import { sortedJson } from '../storage/shelf.js';
import { workers } from './computer.js';
import { newRecord } from './setup.js';
import { FIRST_SETTINGS } from './settings.js';
import { GameSummary } from './summary.js';

/** A game as the page keeps it. */
export interface SavedGame {
  readonly record: GameRecord;
  /** How many of the record's events are in view. */
  readonly index: number;
  /** The computers wait, and the game so far is reviewed. */
  readonly isPaused: boolean;
}

export function atEnd(record: GameRecord): SavedGame {
  return { record, index: record.events.length, isPaused: false };
}

/** A game that was under way waits, so that it is seen as it was sent. */
function open(record: GameRecord): SavedGame {
  return { ...atEnd(record), isPaused: record.events.length > 0 };
}

/** A line for the start and one for each turn, so that a game starts with its earlier moments. */
export function logOf({ players, board, rules, opening, events }: GameRecord): string {
  return [{ players, board, rules, opening }, ...events].map((line) => `${sortedJson(line)}\n`)
    .join('');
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
  contentOf: (game) => logOf(game.record),
  isLog: true,
});

export const sharing: Sharing<SavedGame> = {
  Summary: GameSummary,
  toFile: (game) => ({ name: 'fish-game.json', text: formatRecord(game.record) }),
  fromFile: async (text) => open(await workers.run((jobs) => jobs.readFile(text))),
  links: {
    make: (game, page) => workers.run((jobs) => jobs.makeLink(game.record, page)),
    open: async (link) => open(await workers.run((jobs) => jobs.readLink(link))),
  },
};

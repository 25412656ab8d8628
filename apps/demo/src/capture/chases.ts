import { type Chase, formatClock, parseChase, type Result } from '@proj/capture';
import { formatChaseFile, makeChaseLink, parseChaseLink } from '@proj/capture/sharing';
import { WorkerPool } from '@proj/ui';
import * as v from 'valibot';
import type { Sharing } from '../sharing/work-buttons.js';
import { sortedJson } from '../storage/shelf.js';
import { UndoableDrafts } from '../storage/undoable.js';
import { type Piece, typedSchema, type TypedValues } from './fields.js';
import { ChaseSummary } from './summaries.js';
import type { Jobs } from './worker.js';

const workers = new WorkerPool<Jobs>(() =>
  new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })
);

/** A chase as typed. */
type Entries = Readonly<Record<Piece, TypedValues>>;

const EXAMPLE: Entries = {
  monster: { latitude: '6', longitude: '7', appears: '12:00', exists: '45' },
  player: { latitude: '3', longitude: '3', noticed: '12:20', speed: '140', id: '20261225' },
};

/** The form as it was typed, so that an entry that is still wrong is kept too. */
export const chases = new UndoableDrafts<Entries>({
  key: 'capture-chase',
  title: 'chase',
  version: 1,
  schema: v.object({ monster: typedSchema, player: typedSchema }),
  first: () => EXAMPLE,
  contentOf: sortedJson,
  isUntouched: (entries) => sortedJson(entries) === sortedJson(EXAMPLE),
});

export const sharing: Sharing<Entries> = {
  Summary: ChaseSummary,
  toFile: (entries) => ({
    name: 'chase.json',
    text: formatChaseFile(chaseOf(parseChase(entries))),
  }),
  fromFile: async (text) =>
    entriesOf(await workers.run<Result<Chase>>((jobs) => jobs.readFile(text))),
  links: {
    make: (entries, page) => Promise.resolve(makeChaseLink(chaseOf(parseChase(entries)), page)),
    open: (link) => Promise.resolve(entriesOf(parseChaseLink(link))),
    note: "That includes the player's ID.",
  },
};

function chaseOf(parsed: Result<Chase>): Chase {
  if (parsed.ok) return parsed.value;
  const { path: [piece, field], reason } = parsed.error;
  const place = field === undefined ? `"${piece ?? ''}"` : `the ${piece ?? ''}'s "${field}"`;
  throw new Error(piece === undefined ? reason : `${place}: ${reason}`);
}

function entriesOf(parsed: Result<Chase>): Entries {
  const { monster, player } = chaseOf(parsed);
  const asText = (piece: object): Record<string, string> =>
    Object.fromEntries(Object.entries(piece).map(([field, value]) => [field, String(value)]));
  return {
    monster: { ...asText(monster), appears: formatClock(monster.appears) },
    player: { ...asText(player), noticed: formatClock(player.noticed) },
  };
}

import { type Chase, parseChase, type Result } from '@proj/capture';
import { formatChaseFile, makeChaseLink, parseChaseLink } from '@proj/capture/sharing';
import * as v from 'valibot';
import type { Sharing } from '../sharing/work-buttons.js';
import { Drafts } from '../storage/drafts.js';
import { Background } from '../ui/background.js';
import type { Entries } from './form.js';
import type { Jobs } from './worker.js';

const background = new Background<Jobs>(() =>
  new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })
);

const EXAMPLE: Entries = {
  monster: { latitude: '6', longitude: '7', appears: '720', exists: '45' },
  player: { latitude: '3', longitude: '3', noticed: '740', speed: '140', id: '20261225' },
};

const fields = v.record(v.string(), v.string());

/** The form as it was typed, so that an entry that is still wrong is kept too. */
export const chases = new Drafts<Entries>({
  key: 'capture-chase',
  title: 'chase',
  version: 1,
  schema: v.object({ monster: fields, player: fields }),
  first: () => EXAMPLE,
  isUntouched: (entries) => JSON.stringify(entries) === JSON.stringify(EXAMPLE),
});

export const sharing: Sharing<Entries> = {
  summarise: ({ monster, player }) =>
    `From ${player.latitude ?? ''},${player.longitude ?? ''} at ${player.noticed ?? ''} `
    + `to ${monster.latitude ?? ''},${monster.longitude ?? ''}`,
  toFile: (entries) => ({
    name: 'chase.json',
    text: formatChaseFile(chaseOf(parseChase(entries))),
  }),
  fromFile: async (file) =>
    entriesOf(await background.run<Result<Chase>>((jobs) => jobs.readFile(file))),
  toLink: (entries, page) => Promise.resolve(makeChaseLink(chaseOf(parseChase(entries)), page)),
  fromLink: (link) => Promise.resolve(entriesOf(parseChaseLink(link))),
  linkNote: "That includes the player's ID.",
};

function chaseOf(parsed: Result<Chase>): Chase {
  if (!parsed.ok) throw new Error(parsed.error.message);
  return parsed.value;
}

function entriesOf(parsed: Result<Chase>): Entries {
  const { monster, player } = chaseOf(parsed);
  const asText = (piece: object): Record<string, string> =>
    Object.fromEntries(Object.entries(piece).map(([field, value]) => [field, String(value)]));
  return { monster: asText(monster), player: asText(player) };
}

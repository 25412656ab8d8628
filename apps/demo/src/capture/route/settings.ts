import { type Verdict, VERDICTS } from '@proj/capture';
import * as v from 'valibot';
import type { Listing } from '../../sharing/entry-list.js';
import { Drafts } from '../../storage/drafts.js';
import { sortedJson } from '../../storage/shelf.js';
import { Stored } from '../../storage/stored.js';
import { typedSchema, type TypedValues } from '../fields.js';
import { PlayerSummary } from '../summaries.js';

export interface Settings {
  readonly player: TypedValues;
  readonly goal: Verdict;
}

const EXAMPLE: Settings = {
  player: { latitude: '3', longitude: '3', noticed: '12:20', speed: '140', id: '20261225' },
  goal: 'definitely',
};

/** They are kept apart from the list, which may be too long to write at every key. */
export const players = new Drafts<Settings>({
  key: 'capture-route',
  title: 'player',
  version: 1,
  schema: v.object({ player: typedSchema, goal: v.picklist(VERDICTS) }),
  first: () => EXAMPLE,
  contentOf: sortedJson,
  isUntouched: (settings) => sortedJson(settings) === sortedJson(EXAMPLE),
});
players.adopt(new Stored(players.format));

export const playerListing: Listing<Settings> = {
  Summary: PlayerSummary,
  toFile: (settings) => ({ name: 'player.json', text: JSON.stringify(settings) }),
};

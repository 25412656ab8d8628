import * as v from 'valibot';
import type { Listing } from '../../sharing/entry-list.js';
import { Drafts } from '../../storage/drafts.js';
import { Stored } from '../../storage/stored.js';
import { PastedSummary } from '../summaries.js';

interface Pasted {
  readonly text: string;
}

/** The text of the Paste dialog, until it has become a list. */
export const pasted = new Drafts<Pasted>({
  key: 'capture-pasted',
  title: 'pasted text',
  version: 1,
  schema: v.object({ text: v.string() }),
  first: () => ({ text: '' }),
  contentOf: ({ text }) => text,
  isUntouched: ({ text }) => text.trim() === '',
});
pasted.adopt(new Stored(pasted.format));

export const pastedListing: Listing<Pasted> = {
  Summary: PastedSummary,
  toFile: ({ text }) => ({ name: 'monsters.txt', text }),
};

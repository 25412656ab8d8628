// Loaded on demand, because it lists the work of every view.
import { Dialog, Notice, useObserved } from '@proj/ui';
import type { VNode } from 'preact';
import { chases, sharing as chaseListing } from '../capture/chases.js';
import { lists, sharing as listListing } from '../capture/route/lists.js';
import { pasted, pastedListing } from '../capture/route/pasted.js';
import { playerListing, players } from '../capture/route/settings.js';
import { inputs, sharing as inputListing } from '../explorer/inputs.js';
import { games, sharing as gameListing } from '../fish/games.js';
import { levelDrafts } from '../slide/drafts.js';
import { levelListing } from '../slide/listing.js';
import { backlog } from '../storage/backlog.js';
import type { Drafts } from '../storage/drafts.js';
import { EntryList, type Listing, sizeOf } from './entry-list.js';

/** Lets the person choose what goes when the storage is full. */
export function RoomDialog({ onClose }: { readonly onClose: () => void }): VNode {
  useObserved(backlog);
  return (
    <Dialog title='Make room' onClose={onClose}>
      {backlog.needingRoom.length > 0
        ? (
          <Notice text='Delete what you can spare, or save it as a file first. The work that is open in a view is not listed.' />
        )
        : (
          <Notice
            tone='good'
            text={`There is room again${
              backlog.writes.size > 0 ? '' : ', and all your work is stored'
            }.`}
          />
        )}
      <Section drafts={lists} listing={listListing} />
      <Section drafts={pasted} listing={pastedListing} />
      <Section drafts={inputs} listing={inputListing} />
      <Section drafts={games} listing={gameListing} />
      <Section drafts={levelDrafts()} listing={levelListing} />
      <Section drafts={chases} listing={chaseListing} />
      <Section drafts={players} listing={playerListing} />
    </Dialog>
  );
}

interface SectionProps<T> {
  readonly drafts: Drafts<T>;
  readonly listing: Listing<T>;
}

function Section<T>({ drafts, listing }: SectionProps<T>): VNode | null {
  useObserved(drafts);
  const largestFirst = drafts.others()
    .map((entry) => ({ entry, size: sizeOf(entry) }))
    .sort((a, b) => b.size - a.size)
    .map(({ entry }) => entry);
  if (largestFirst.length === 0) return null;
  return (
    <>
      <h3 class='small'>Your {drafts.format.title}s</h3>
      <EntryList drafts={drafts} listing={listing} entries={largestFirst} />
    </>
  );
}

import { Dialog, useObserved } from '@proj/ui';
import type { VNode } from 'preact';
import type { Drafts } from '../storage/drafts.js';
import { EntryList, type Listing } from './entry-list.js';

interface RecentDialogProps<T> {
  readonly drafts: Drafts<T>;
  readonly listing: Listing<T>;
  readonly onClose: () => void;
}

export function RecentDialog<T>({ drafts, listing, onClose }: RecentDialogProps<T>): VNode {
  useObserved(drafts);
  const entries = drafts.others();
  const { title } = drafts.format;
  return (
    <Dialog title={`Recent ${title}s`} onClose={onClose}>
      <EntryList
        drafts={drafts}
        listing={listing}
        entries={entries}
        onOpen={(work) => {
          drafts.replace(work);
          drafts.dismissReplaced();
          onClose();
        }}
      />
      <p class='small muted'>
        {entries.length === 0 && `Your earlier ${title}s are kept here. `}
        Each stays until you delete it or clear this browser's data.
      </p>
    </Dialog>
  );
}

import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { type Drafts, MOST_DRAFTS } from '../storage/drafts.js';
import { Button } from '../ui/button.js';
import { Dialog } from '../ui/dialog.js';
import { useObserved } from '../ui/observable.js';

interface RecentDialogProps<T> {
  readonly drafts: Drafts<T>;
  readonly summarise: (work: T) => string;
  readonly onClose: () => void;
}

const DATES = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function RecentDialog<T>({ drafts, summarise, onClose }: RecentDialogProps<T>): VNode {
  useObserved(drafts);
  const others = drafts.others();
  const list = useRef<HTMLOListElement>(null);
  const { title } = drafts.format;
  return (
    <Dialog title={`Recent ${title}s`} onClose={onClose}>
      <ol ref={list} class='stack recent' tabindex={-1}>
        {others.map((draft) => (
          <li key={draft.id}>
            <button
              type='button'
              class='button'
              onClick={() => {
                drafts.reopen(draft);
                onClose();
              }}
            >
              <span>{summarise(draft.work)}</span>
              <span class='muted'>{DATES.format(draft.savedAt)}</span>
            </button>
            <Button
              label='Delete'
              icon='bin'
              look='bare'
              onPress={() => {
                if (!confirm(`Delete this ${title} for good?`)) return;
                drafts.remove(draft);
                list.current?.focus();
              }}
            />
          </li>
        ))}
      </ol>
      <p class='small muted'>
        {others.length === 0
          && `When you start or open another ${title}, the last one is kept here. `}
        This browser keeps the latest {MOST_DRAFTS}. Save a file to keep one for good.
      </p>
    </Dialog>
  );
}

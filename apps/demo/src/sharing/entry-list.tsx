import { Button, usePaging } from '@proj/ui';
import type { FunctionComponent, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Drafts } from '../storage/drafts.js';
import type { Entry } from '../storage/shelf.js';
import { saveFile, type TextFile } from './files.js';
import type { SummaryProps } from './summary-row.js';
import './sharing.css';

/** How a kind of work is listed and saved. */
export interface Listing<T> {
  /** It draws a `SummaryRow`. */
  readonly Summary: FunctionComponent<SummaryProps<T>>;
  /** It throws what is wrong. */
  readonly toFile: (work: T) => TextFile;
}

interface EntryListProps<T> {
  readonly drafts: Drafts<T>;
  readonly listing: Listing<T>;
  readonly entries: readonly Entry<T>[];
  /** Without it, each entry shows its size and can be saved as a file. */
  readonly onOpen?: (work: T) => void;
}

const DATES = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function sizeOf(entry: Entry<unknown>): number {
  return JSON.stringify(entry).length;
}

export function EntryList<T>({ drafts, listing, entries, onOpen }: EntryListProps<T>): VNode {
  const list = useRef<HTMLOListElement>(null);
  const [shown, more] = usePaging(entries.length);

  const item = (entry: Entry<T>): VNode => {
    const notes = [
      !onOpen && `${Math.ceil(sizeOf(entry) / 1000).toLocaleString('en')} kB`,
      drafts.shelf.isWaiting(entry) ? 'Not stored' : DATES.format(entry.savedAt),
    ];
    const summary = (
      <>
        <listing.Summary work={entry.work} />{' '}
        <span class='summary-note muted'>{notes.filter(Boolean).join(' · ')}</span>
      </>
    );
    const open = (): void => onOpen?.(entry.work);
    const save = (): void => saveFile(() => listing.toFile(entry.work));
    const remove = (): void => {
      if (!confirm(`Delete this ${drafts.format.title} for good?`)) return;
      drafts.remove(entry);
      list.current?.focus({ preventScroll: true });
    };
    return (
      <li key={entry.id}>
        {onOpen
          ? <button type='button' class='button summary' onClick={open}>{summary}</button>
          : <div class='summary'>{summary}</div>}
        {!onOpen && <Button label='Save the file' icon='save' look='bare' onPress={save} />}
        <Button label='Delete' icon='bin' look='bare' onPress={remove} />
      </li>
    );
  };

  return (
    <>
      <ol ref={list} class='stack recent' tabindex={-1}>{entries.slice(0, shown).map(item)}</ol>
      {more}
    </>
  );
}

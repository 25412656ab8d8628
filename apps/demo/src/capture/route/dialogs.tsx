import { type Cell, formatClock, parseMonsters } from '@proj/capture';
import { messageOf } from '@proj/common';
import { Dialog, sentence, TextField, useObserved } from '@proj/ui';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { EntryList } from '../../sharing/entry-list.js';
import { Fields, typedCell, type TypedValues } from '../fields.js';
import { lists } from './lists.js';
import { pasted, pastedListing } from './pasted.js';
import { readList } from './read-list.js';
import { rowOf } from './rows.js';

interface FormDialogProps {
  readonly title: string;
  readonly action: string;
  readonly fault?: string;
  readonly onSubmit: () => void;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

function FormDialog({ title, action, fault, onSubmit, onClose, children }: FormDialogProps): VNode {
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => form.current?.querySelector<HTMLElement>('input, textarea')?.focus(), []);
  return (
    <Dialog title={title} onClose={onClose}>
      <form
        ref={form}
        class='stack'
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit();
        }}
      >
        {children}
        <div class='row dialog-foot'>
          <button type='submit' class='button primary'>{action}</button>
          <p class='form-fault' role='alert'>{fault}</p>
        </div>
      </form>
    </Dialog>
  );
}

interface AddDialogProps {
  readonly cell: Cell;
  /** The minute that it suggests. */
  readonly appears: number;
  readonly onClose: () => void;
}

export function AddDialog({ cell, appears, onClose }: AddDialogProps): VNode {
  const [name, setName] = useState('');
  const [typed, setTyped] = useState<TypedValues>({
    ...typedCell(cell),
    appears: formatClock(appears),
    exists: '30',
  });
  const parsed = parseMonsters([{ ...typed, name }]);
  const add = (): void => {
    if (!parsed.ok) return;
    lists.edit([...lists.current, ...parsed.value.map(rowOf)]);
    onClose();
  };
  return (
    <FormDialog title='Add a monster' action='Add' onSubmit={add} onClose={onClose}>
      <TextField label='Name, if you like' value={name} onChange={setName} />
      <Fields
        piece='monster'
        typed={typed}
        problems={parsed.ok ? [] : parsed.errors}
        onChange={(values) => setTyped({ ...typed, ...values })}
      />
    </FormDialog>
  );
}

export function PasteDialog({ onClose }: { readonly onClose: () => void }): VNode {
  useObserved(pasted);
  const { text } = pasted.current;
  const others = pasted.others();
  const [fault, setFault] = useState<string>();
  const use = (): void => {
    readList(text).then((rows) => {
      if (pasted.current.text === text) pasted.discard();
      lists.replace(rows);
      onClose();
    }, (error: unknown) => {
      setFault(sentence(`The list does not open: ${messageOf(error)}`));
    });
  };
  return (
    <FormDialog
      title='Paste a list'
      action='Use this list'
      fault={fault}
      onSubmit={use}
      onClose={onClose}
    >
      <div class='field'>
        <label for='pasted-list'>CSV, JSON or cells from a spreadsheet, with a header</label>
        <textarea
          id='pasted-list'
          rows={7}
          wrap='off'
          spellcheck={false}
          placeholder={'name,latitude,longitude,appears,exists\nMoss,4,5,12:15,40'}
          value={text}
          aria-invalid={fault !== undefined}
          onPaste={() => pasted.keep()}
          onInput={({ currentTarget }) => {
            pasted.edit({ text: currentTarget.value });
            setFault(undefined);
          }}
        />
      </div>
      {others.length > 0 && (
        <>
          <h3 class='small'>Texts that you have not used</h3>
          <EntryList
            drafts={pasted}
            listing={pastedListing}
            entries={others}
            onOpen={(work) => {
              pasted.replace(work);
              setFault(undefined);
            }}
          />
        </>
      )}
    </FormDialog>
  );
}

import { type Cell, formatClock, parseMonsters } from '@proj/capture';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Dialog } from '../../ui/dialog.js';
import { messageOf, sentence } from '../../ui/message.js';
import { Fields, type Typed, typedCell } from '../fields.js';
import { background } from './background.js';
import { lists } from './lists.js';
import { rowOf } from './rows.js';

interface FormDialogProps {
  readonly title: string;
  readonly action: string;
  readonly onSubmit: () => void;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

function FormDialog({ title, action, onSubmit, onClose, children }: FormDialogProps): VNode {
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
  const [typed, setTyped] = useState<Typed>({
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
      <label class='field'>
        Name, if you like
        <input
          autocomplete='off'
          value={name}
          onInput={({ currentTarget }) => {
            setName(currentTarget.value);
          }}
        />
      </label>
      <Fields
        piece='monster'
        typed={typed}
        problems={parsed.ok ? [] : parsed.errors}
        onChange={(values) => {
          setTyped({ ...typed, ...values });
        }}
      />
    </FormDialog>
  );
}

interface PasteDialogProps {
  /** It lives in the view, so that a slip that closes the dialog loses nothing. */
  readonly text: string;
  readonly onChange: (text: string) => void;
  readonly onClose: () => void;
}

export function PasteDialog({ text, onChange, onClose }: PasteDialogProps): VNode {
  const [fault, setFault] = useState<string>();
  const use = (): void => {
    background.run((jobs) => jobs.readList(text)).then((rows) => {
      lists.replace(rows);
      onClose();
    }, (error: unknown) => {
      setFault(sentence(`The list does not open: ${messageOf(error)}`));
    });
  };
  return (
    <FormDialog title='Paste a list' action='Use this list' onSubmit={use} onClose={onClose}>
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
          onInput={({ currentTarget }) => {
            onChange(currentTarget.value);
          }}
        />
        <p class='fault' role='alert'>{fault}</p>
      </div>
    </FormDialog>
  );
}

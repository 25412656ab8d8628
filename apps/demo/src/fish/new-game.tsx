import { COLORS, describeProblem, FishError } from '@proj/fish-core';
import { Button, Dialog, Select, sentence } from '@proj/ui';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { atEnd, games } from './games.js';
import { capitalised } from './messages.js';
import { SEATS } from './seats.js';
import { useSettings } from './settings.js';
import { BOARDS, type GameForm, newRecord, RULES } from './setup.js';

const RULES_HELP: Record<GameForm['rules'], string> = {
  classic: 'Penguins start on one-fish tiles, and the fish under them count.',
  course: 'Penguins start anywhere, and only the tiles that they leave count.',
};
const SIZES = [['rows', 1, 30], ['columns', 1, 15], ['holes', 0, 100]] as const;

export function NewGameButton(): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button label='New' icon='plus' onPress={() => setOpen(true)} />
      {isOpen && <NewGameDialog onClose={() => setOpen(false)} />}
    </>
  );
}

function NewGameDialog({ onClose }: { readonly onClose: () => void }): VNode {
  const [form, changeSettings] = useSettings();
  const [fault, setFault] = useState<string>();
  const change = (changes: Partial<GameForm>): void => {
    changeSettings(changes);
    setFault(undefined);
  };
  const start = (event: Event): void => {
    event.preventDefault();
    try {
      games.replace(atEnd(newRecord(form)), { isTemplate: true });
      onClose();
    } catch (error) {
      if (!(error instanceof FishError)) throw error;
      setFault(sentence(describeProblem(error)));
    }
  };

  return (
    <Dialog title='New game' onClose={onClose}>
      <form class='stack' onSubmit={start}>
        <SeatFields form={form} change={change} />
        <div class='pairs'>
          <Select
            label='Board'
            options={BOARDS}
            value={form.board}
            onChange={(board) => change({ board })}
          />
          <Select<GameForm['rules']>
            label='Rules'
            options={RULES}
            value={form.rules}
            onChange={(rules) => change({ rules })}
          />
        </div>
        {form.board === 'random' && <SizeFields form={form} change={change} />}
        <p class='small muted'>{RULES_HELP[form.rules]}</p>
        <div class='stack dialog-foot'>
          {fault && <p class='notice bad' role='alert'>{fault}</p>}
          <button type='submit' class='button primary'>Start</button>
        </div>
      </form>
    </Dialog>
  );
}

interface FieldsProps {
  readonly form: GameForm;
  readonly change: (changes: Partial<GameForm>) => void;
}

function SeatFields({ form, change }: FieldsProps): VNode {
  return (
    <div class='pairs'>
      {form.seats.map((seat, index) =>
        (index < 3 || form.seats[2] !== 'empty') && (
          <Select<GameForm['seats'][number]>
            key={index}
            label={capitalised(COLORS[index] ?? '')}
            options={index < 2 ? SEATS : { empty: 'Nobody', ...SEATS }}
            value={seat}
            onChange={(next) => {
              const seats = form.seats.with(index, next);
              change({ seats: seats[2] === 'empty' ? seats.with(3, 'empty') : seats });
            }}
          />
        )
      )}
    </div>
  );
}

function SizeFields({ form, change }: FieldsProps): VNode {
  return (
    <div class='pairs thirds'>
      {SIZES.map(([name, min, max]) => (
        <label key={name} class='field'>
          {capitalised(name)}
          <input
            type='number'
            required
            min={min}
            max={max}
            defaultValue={form[name]}
            onInput={({ currentTarget }) => change({ [name]: Number(currentTarget.value) })}
          />
        </label>
      ))}
    </div>
  );
}

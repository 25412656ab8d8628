import { COLORS, describeProblem, FishError } from '@proj/fish-core';
import type { GameRecord } from '@proj/fish-referee';
import { Dialog, sentence } from '@proj/ui';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { capitalised } from './messages.js';
import { SEATS } from './seats.js';
import { useSettings } from './settings.js';
import { BOARDS, type Choices, newRecord, RULES } from './setup.js';

interface NewGameProps {
  readonly onStart: (record: GameRecord) => void;
  readonly onClose: () => void;
}

const RULES_HELP: Record<Choices['rules'], string> = {
  classic: 'Penguins start on one-fish tiles, and the fish under them count.',
  course: 'Penguins start anywhere, and only the tiles that they leave count.',
};
const SIZES = [['rows', 1, 30], ['columns', 1, 15], ['holes', 0, 100]] as const;

export function NewGame({ onStart, onClose }: NewGameProps): VNode {
  const [choices, changeSettings] = useSettings();
  const [fault, setFault] = useState<string>();
  const change = (changes: Partial<Choices>): void => {
    changeSettings(changes);
    setFault(undefined);
  };
  const start = (event: Event): void => {
    event.preventDefault();
    try {
      onStart(newRecord(choices));
    } catch (error) {
      if (!(error instanceof FishError)) throw error;
      setFault(sentence(describeProblem(error)));
    }
  };

  return (
    <Dialog title='New game' onClose={onClose}>
      <form class='stack' onSubmit={start}>
        <div class='pairs'>
          {choices.seats.map((seat, index) =>
            (index < 3 || choices.seats[2] !== 'empty') && (
              <Select<Choices['seats'][number]>
                key={index}
                label={capitalised(COLORS[index] ?? '')}
                options={index < 2 ? SEATS : { empty: 'Nobody', ...SEATS }}
                value={seat}
                onChange={(next) => {
                  const seats = choices.seats.with(index, next);
                  change({ seats: seats[2] === 'empty' ? seats.with(3, 'empty') : seats });
                }}
              />
            )
          )}
        </div>
        <div class='pairs'>
          <Select
            label='Board'
            options={BOARDS}
            value={choices.board}
            onChange={(board) => {
              change({ board });
            }}
          />
          <Select<Choices['rules']>
            label='Rules'
            options={RULES}
            value={choices.rules}
            onChange={(rules) => {
              change({ rules });
            }}
          />
        </div>
        {choices.board === 'random' && (
          <div class='pairs thirds'>
            {SIZES.map(([name, min, max]) => (
              <label key={name} class='field'>
                {capitalised(name)}
                <input
                  type='number'
                  required
                  min={min}
                  max={max}
                  defaultValue={choices[name]}
                  onInput={({ currentTarget }) => {
                    change({ [name]: Number(currentTarget.value) });
                  }}
                />
              </label>
            ))}
          </div>
        )}
        <p class='small muted'>{RULES_HELP[choices.rules]}</p>
        <div class='stack dialog-foot'>
          {fault && <p class='notice bad' role='alert'>{fault}</p>}
          <button type='submit' class='button primary'>Start</button>
        </div>
      </form>
    </Dialog>
  );
}

interface SelectProps<T extends string> {
  readonly label: string;
  readonly options: Readonly<Partial<Record<T, string>>>;
  readonly value: T;
  readonly onChange: (value: T) => void;
}

function Select<T extends string>({ label, options, value, onChange }: SelectProps<T>): VNode {
  const keys = Object.keys(options) as T[];
  return (
    <label class='field'>
      {label}
      <select
        value={value}
        onChange={({ currentTarget }) => {
          onChange(keys[currentTarget.selectedIndex] ?? value);
        }}
      >
        {keys.map((key) => <option key={key} value={key}>{options[key]}</option>)}
      </select>
    </label>
  );
}

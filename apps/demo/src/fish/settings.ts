import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { Stored } from '../storage/stored.js';
import { SEATS } from './seats.js';
import { BOARDS, type GameForm, RULES } from './setup.js';

export interface Settings extends GameForm {
  readonly isAnalysing: boolean;
}

export const FIRST_SETTINGS: Settings = {
  seats: ['person', 'engine:casual', 'empty', 'empty'],
  board: 'classic',
  rules: 'classic',
  rows: 8,
  columns: 3,
  holes: 2,
  isAnalysing: false,
};

function keyOf<K extends string>(options: Record<K, string>): v.GenericSchema<unknown, K> {
  return v.picklist(Object.keys(options) as K[]);
}

const stored = new Stored<Settings>({
  key: 'fish-settings',
  title: 'choice of Fish settings',
  version: 1,
  schema: v.object({
    seats: v.pipe(v.array(keyOf({ ...SEATS, empty: '' })), v.length(4)),
    board: keyOf(BOARDS),
    rules: keyOf(RULES),
    rows: v.number(),
    columns: v.number(),
    holes: v.number(),
    isAnalysing: v.boolean(),
  }),
});

const read = (): Settings => stored.read() ?? FIRST_SETTINGS;

export function useSettings(): [Settings, (changes: Partial<Settings>) => void] {
  const [settings, setSettings] = useState(read);
  return [settings, (changes) => {
    stored.write({ ...read(), ...changes });
    setSettings(read());
  }];
}

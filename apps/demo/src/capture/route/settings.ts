import { type Verdict, VERDICTS } from '@proj/capture';
import * as v from 'valibot';
import { Stored } from '../../storage/stored.js';
import { type Typed, typedSchema } from '../fields.js';

export interface Settings {
  readonly player: Typed;
  readonly goal: Verdict;
}

export const DEFAULT_SETTINGS: Settings = {
  player: { latitude: '3', longitude: '3', noticed: '12:20', speed: '140', id: '20261225' },
  goal: 'definitely',
};

/** They are kept apart from the list, which may be too long to write at every key. */
export const storedSettings = new Stored<Settings>({
  key: 'capture-route',
  title: 'route settings',
  version: 1,
  schema: v.object({ player: typedSchema, goal: v.picklist(VERDICTS) }),
});

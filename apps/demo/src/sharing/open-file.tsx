import { ENCODINGS } from '@proj/input/encodings';
import { alerts, Background, type Message } from '@proj/ui';
import type { Jobs } from './decoder-worker.js';
import { tryTo } from './files.js';

/** It rejects with the reason why the file does not open. */
export type OnOpen = (text: string) => Promise<void>;

const background = new Background<Jobs>(() =>
  new Worker(new URL('./decoder-worker.ts', import.meta.url), { type: 'module' })
);

/** Decodes a file and hands its text on. If its encoding is a guess, an alert offers the others. */
export function openFile(file: File, onOpen: OnOpen, chosen?: string): void {
  const offerOthers = (encoding: string): void => {
    alerts.show(
      'encoding',
      encodingChoice(file, encoding, (other) => {
        openFile(file, onOpen, other);
      }),
    );
  };
  if (chosen) offerOthers(chosen);
  else alerts.dismiss('encoding');
  tryTo('open', `${file.name} does not open`, async () => {
    const { text, encoding, isGuess } = await background.run((jobs) => jobs.decode(file, chosen));
    if (isGuess) offerOthers(encoding);
    await onOpen(text);
  });
}

function encodingChoice(file: File, encoding: string, choose: (other: string) => void): Message {
  return {
    tone: 'hint',
    text: `${file.name} is read as ${encoding}. If letters look wrong, choose another encoding.`,
    control: (
      <select
        class='button'
        aria-label='Encoding'
        value={encoding}
        onChange={({ currentTarget }) => {
          choose(currentTarget.value);
        }}
      >
        {ENCODINGS.map(({ name, title }) => (
          <option key={name} value={name}>{`${title} (${name})`}</option>
        ))}
      </select>
    ),
  };
}

import { MAX_BYTES } from '@proj/common';
import { ENCODINGS } from '@proj/input/encodings';
import { alerts, type Message, WorkerPool } from '@proj/ui';
import type { Jobs } from './decoder-worker.js';
import { tryTo } from './files.js';

/** It rejects with the reason why the file does not open. */
export type OnOpen = (text: string) => Promise<void>;

const workers = new WorkerPool<Jobs>(() =>
  new Worker(new URL('./decoder-worker.ts', import.meta.url), { type: 'module' })
);

/** Decodes a file and hands its text on. If its encoding is a guess, an alert offers the others. */
export function openFile(file: File, onOpen: OnOpen, chosen?: string): void {
  const offerOthers = (encoding: string): void => {
    alerts.show(
      'encoding',
      encodingChoice(file, encoding, (other) => openFile(file, onOpen, other)),
    );
  };
  if (chosen) offerOthers(chosen);
  else alerts.dismiss('encoding');
  tryTo('open', `${file.name} does not open`, async () => {
    const { text, encoding, isGuess } = await decode(file, chosen);
    if (isGuess) offerOthers(encoding);
    await onOpen(text);
  });
}

/** Most files are UTF-8, and need not wait for a detector that is larger than the rest of the page. */
async function decode(file: File, chosen: string | undefined): ReturnType<Jobs['decode']> {
  if (file.size > MAX_BYTES) throw new Error('the file is past the limit of 16 MiB');
  const text = new TextDecoder().decode(await file.arrayBuffer());
  if (!chosen && !/[\0\ufffd]/.test(text)) return { text, encoding: 'utf-8', isGuess: false };
  return workers.run((jobs) => jobs.decode(file, chosen));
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
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      >
        {ENCODINGS.map(({ name, title }) => (
          <option key={name} value={name}>{`${title} (${name})`}</option>
        ))}
      </select>
    ),
  };
}

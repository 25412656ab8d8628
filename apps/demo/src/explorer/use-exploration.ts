import type { Explanation } from '@proj/fish-harness';
import { useRef, useState } from 'preact/hooks';
import { Background } from '../ui/background.js';
import { messageOf } from '../ui/notice.js';
import { remembered } from '../ui/remembered.js';
import { type Task, useTask } from '../ui/task.js';
import { type Change, edit } from './edit.js';
import { FIRST_EXAMPLE } from './examples.js';
import type { Reading } from './input.js';
import type { Jobs } from './worker.js';

export interface Exploration {
  readonly text: string;
  /** Of the latest text that has been read, so that the board does not blink while typing. */
  readonly reading: Reading;
  /** Done with no value if there is no question, or the search was cancelled. */
  readonly answering: Task<Explanation | undefined>;
  readonly isCancelled: boolean;
  readonly setCancelled: (isCancelled: boolean) => void;
  readonly setText: (text: string) => void;
  readonly edit: (...changes: Change[]) => void;
  readonly open: (file: File) => void;
}

const background = new Background<Jobs>(() =>
  new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })
);
const useText = remembered(FIRST_EXAMPLE.text);
const useCancelled = remembered(false);

export function useExploration(): Exploration {
  const [text, keepText] = useText();
  const [isCancelled, setCancelled] = useCancelled();
  const [failure, setFailure] = useState<string>();
  const latest = useRef<Reading>({});

  // Reading is quick, so a stale one is left to finish: that costs less than a new worker.
  const read = useTask(() => background.run((jobs) => jobs.read(text)), [text]);
  if (read.status === 'done') latest.current = read.value;
  if (read.status === 'failed') latest.current = { fault: { message: messageOf(read.error) } };
  const { question } = latest.current;
  const answering = useTask(
    async (signal) =>
      question && !isCancelled
        ? background.run((jobs) => jobs.explain(question), signal)
        : undefined,
    [question, isCancelled],
  );

  const setText = (next: string): void => {
    // A text area would change the line ends too, and then offsets into the text would be wrong.
    keepText(next.replace(/\r\n?/g, '\n'));
    setCancelled(false);
    setFailure(undefined);
  };

  return {
    text,
    reading: failure ? { fault: { message: failure } } : latest.current,
    answering,
    isCancelled,
    setCancelled,
    setText,
    edit: (...changes) => {
      setText(edit(text, changes));
    },
    open: (file) => {
      background.run((jobs) => jobs.readFile(file)).then(setText, (error: unknown) => {
        setFailure(`${file.name}: ${messageOf(error)}`);
      });
    },
  };
}

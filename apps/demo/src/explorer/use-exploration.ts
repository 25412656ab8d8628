import type { Explanation } from '@proj/fish-harness';
import { describeFailure, type Message, sentence, useTask } from '@proj/ui';
import { useRef, useState } from 'preact/hooks';
import { workers } from './workers.js';
import type { Fault, Reading } from './reading.js';

export interface Exploration {
  /** Of the latest text that has been read, so that the board does not blink while typing. */
  readonly reading: Reading;
  readonly answer: Explanation | undefined;
  readonly message: Message;
}

/** A longer answer is shown only in the answer's card. */
const LONGEST_QUOTED = 60;

/** It outlives the view, so that coming back does not start the search again. */
let cancelledText: string | undefined;

export function useExploration(text: string, onShow: (fault: Fault) => void): Exploration {
  const [cancelled, setCancelled] = useState(cancelledText);
  const isCancelled = cancelled === text;
  const latest = useRef<Reading>({});

  // Reading is quick, so a stale one is left to finish: that costs less than a new worker.
  const read = useTask(() => workers.run((jobs) => jobs.read(text)), [text]);
  if (read.status !== 'running') latest.current = read.status === 'done' ? read.value : {};
  const reading = latest.current;
  const { harness, question, fault } = reading;
  const answering = useTask(
    async (signal) =>
      question && !isCancelled ? workers.run((jobs) => jobs.explain(question), signal) : undefined,
    [question, isCancelled],
  );
  const answer = answering.status === 'done' ? answering.value : undefined;

  const message = (): Message => {
    const failed = [read, answering].find((task) => task.status === 'failed');
    if (failed) return describeFailure('There is no answer', failed.error, failed.retry);
    const guess = harness ? `Taken as ${harness} input. ` : '';
    if (fault) {
      const onPress = (): void => onShow(fault);
      const action = fault.range && { label: 'Show me where', onPress };
      return { tone: 'bad', text: sentence(`${guess}Error: ${fault.message}`), action };
    }
    if (!question) return { text: 'Reading the input…' };
    if (answer) {
      const json = JSON.stringify(answer.answer);
      const quoted = json.length > LONGEST_QUOTED ? 'under the editor' : json;
      return { text: `${guess}The answer is ${quoted}.` };
    }
    const onPress = (): void => setCancelled(cancelledText = isCancelled ? undefined : text);
    return isCancelled
      ? { text: `${guess}The search was cancelled.`, action: { label: 'Search again', onPress } }
      : { text: `${guess}Searching…`, action: { label: 'Cancel', onPress } };
  };

  return { reading, answer, message: message() };
}

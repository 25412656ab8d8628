import { BoardThumbnail } from '@proj/board-view';
import { boardSize, formatPosition } from '@proj/fish-core';
import { useTask } from '@proj/ui';
import type { VNode } from 'preact';
import { type SummaryProps, SummaryRow } from '../sharing/summary-row.js';
import { workers } from './workers.js';
import type { Reading } from './reading.js';

let lastRead: Promise<unknown> = Promise.resolve();

/** One at a time, so that a long list does not start a worker for each entry. */
function readInTurn(text: string, signal: AbortSignal): Promise<Reading> {
  const reading = lastRead.then(() => {
    signal.throwIfAborted();
    return workers.run<Reading>((jobs) => jobs.read(text));
  });
  lastRead = reading.catch(() => undefined);
  return reading;
}

export function InputSummary({ work: text }: SummaryProps<string>): VNode {
  const task = useTask((signal) => readInTurn(text, signal), [text]);
  const reading = task.status === 'done' ? task.value : {};
  return (
    <SummaryRow title={titleOf(reading)} detail={text.slice(0, 400).replace(/\s+/g, ' ')}>
      {reading.sketch && <BoardThumbnail state={reading.sketch.state} />}
    </SummaryRow>
  );
}

function titleOf({ harness, question, sketch, fault }: Reading): string {
  const size = sketch && boardSize(sketch.state.board);
  return [
    harness ?? 'Input',
    size && `${size.rows} by ${size.columns}`,
    question?.harness === 'xstrategy' && `depth ${question.input[0]}`,
    sketch?.move?.map(formatPosition).join(' to '),
    sketch?.focus && `from ${formatPosition(sketch.focus)}`,
    fault && 'with an error',
  ].filter(Boolean).join(', ');
}

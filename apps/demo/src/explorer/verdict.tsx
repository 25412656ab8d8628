import type { NeighbourVerdict } from '@proj/fish-strategy';
import type { VNode } from 'preact';
import { Button } from '../ui/button.js';
import { Icon, type IconName } from '../ui/icon.js';
import { messageOf } from '../ui/notice.js';
import type { Fault } from './input.js';
import type { Exploration } from './use-exploration.js';

interface VerdictProps {
  readonly exploration: Exploration;
  readonly onShow: (range: NonNullable<Fault['range']>) => void;
}

const OUTCOME_ICONS: Record<NeighbourVerdict['outcome'], IconName> = {
  chosen: 'check',
  later: 'minus',
  'not-free': 'close',
  unreachable: 'close',
};

/** The answer and its reason, or why there is none. */
export function Verdict({ exploration, onShow }: VerdictProps): VNode {
  const { reading, answering, isCancelled, setCancelled } = exploration;
  const fault: Fault | undefined = reading.fault
    ?? (answering.status === 'failed' ? { message: messageOf(answering.error) } : undefined);
  const answer = !fault && answering.status === 'done' ? answering.value : undefined;
  const range = fault?.range;

  return (
    <section class='card stack verdict' aria-label='Answer'>
      <div class='stack' role='status'>
        <h2>
          {fault
            ? 'This input has no answer'
            : `${reading.question?.harness ?? 'The harness'} ${
              answer ? 'answers' : 'has not answered yet'
            }`}
        </h2>
        {fault && <p class='fault'>{fault.message}</p>}
        {answer && (
          <p class='printed'>
            <code>{JSON.stringify(answer.answer)}</code>
          </p>
        )}
        {answer && <p>{answer.reason}</p>}
        {!fault && !answer && (
          <p class='muted waiting'>{isCancelled ? 'The search was cancelled.' : 'Searching…'}</p>
        )}
      </div>
      {answer?.neighbours && (
        <ol class='neighbours small'>
          {answer.neighbours.map(({ direction, outcome, reason }) => (
            <li key={direction} class={outcome}>
              <Icon name={OUTCOME_ICONS[outcome]} />
              <span>
                <strong>{direction}</strong> {reason}
              </span>
            </li>
          ))}
        </ol>
      )}
      {range && (
        <Button
          label='Show me where'
          onPress={() => {
            onShow(range);
          }}
        />
      )}
      {!fault && !answer && (
        <div class='waiting'>
          <Button
            label={isCancelled ? 'Search again' : 'Cancel'}
            onPress={() => {
              setCancelled(!isCancelled);
            }}
          />
        </div>
      )}
    </section>
  );
}

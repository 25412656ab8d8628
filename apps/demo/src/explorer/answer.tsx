import type { Explanation, Harness } from '@proj/fish-harness';
import type { NeighbourVerdict } from '@proj/fish-strategy';
import { Icon, type IconName } from '@proj/ui';
import type { VNode } from 'preact';

interface AnswerProps {
  readonly harness: Harness;
  readonly explanation: Explanation;
}

const OUTCOME_ICONS: Record<NeighbourVerdict['outcome'], IconName> = {
  chosen: 'check',
  later: 'minus',
  'not-free': 'close',
  unreachable: 'close',
};

/** All that the harness prints, and why. */
export function Answer({ harness, explanation }: AnswerProps): VNode {
  const { answer, reason, neighbours } = explanation;
  return (
    <section class='card stack' aria-label='Answer'>
      <h2>{harness} answers</h2>
      <p class='printed'>
        <code>{JSON.stringify(answer)}</code>
      </p>
      <p>{reason}</p>
      {neighbours && (
        <ol class='neighbours small'>
          {neighbours.map(({ direction, outcome, reason }) => (
            <li key={direction} class={outcome}>
              <Icon name={OUTCOME_ICONS[outcome]} />
              <span>
                <strong>{direction}</strong> {reason}
              </span>
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}

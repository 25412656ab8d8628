import type { Analysis } from '@proj/fish-strategy/engine';
import type { VNode } from 'preact';
import { messageOf } from '../ui/notice.js';
import type { Task } from '../ui/task.js';
import { formatChoice } from './messages.js';
import type { Choice } from './computer.js';

export function AnalysisCard(
  { task }: { readonly task: Task<Analysis<Choice> | undefined> },
): VNode {
  const analysis = task.status === 'done' ? task.value : undefined;
  const lead = new Intl.NumberFormat('en', { signDisplay: 'exceptZero', maximumFractionDigits: 1 });
  return (
    <section class='card stack analysis' aria-label='Analysis'>
      <div class='row spread'>
        <h2>Best choices</h2>
        <p class='small muted'>final lead, in fish</p>
      </div>
      <div aria-live='polite'>
        {task.status === 'running' && <p class='muted'>Thinking…</p>}
        {task.status === 'failed' && <p>{messageOf(task.error)}</p>}
        {task.status === 'done' && !analysis?.best.length && (
          <p class='muted'>There is nothing to choose.</p>
        )}
        <ol>
          {analysis?.best.map(({ choice, score, outcome }, index) => (
            <li key={index} class='row'>
              <span class='rank'>{index + 1}</span>
              <span class='choice'>{formatChoice(choice)}</span>
              {outcome && <span class='small muted'>proven {outcome}</span>}
              <strong>{analysis.exact ? '' : '≈ '}{lead.format(score)}</strong>
            </li>
          ))}
        </ol>
      </div>
    </section>
  );
}

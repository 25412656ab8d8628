import type { Color } from '@proj/fish-core';
import { type Game, turnOf } from '@proj/fish-referee';
import type { Analysis } from '@proj/fish-strategy/engine';
import { type Task, useTask } from '@proj/ui';
import type { VNode } from 'preact';
import { capitalised, formatChoice } from './messages.js';
import type { Choice } from './choice.js';
import { workers } from './computer.js';

const THINKING_MILLISECONDS = 600;

/** The engine's best choices, if any lines are wanted and the game goes on. */
export function useAnalysis(game: Game, lines: number): Task<Analysis<Choice> | undefined> {
  return useTask(async (signal) => {
    if (lines === 0 || !turnOf(game)) return undefined;
    return workers.run((jobs) => jobs.analyse(game, lines, THINKING_MILLISECONDS), signal);
  }, [game, lines]);
}

interface AnalysisProps {
  /** Nobody, once the game is over. */
  readonly mover: Color | undefined;
  readonly task: Task<Analysis<Choice> | undefined>;
}

export function AnalysisCard({ mover, task }: AnalysisProps): VNode {
  const analysis = task.status === 'done' ? task.value : undefined;
  const lead = new Intl.NumberFormat('en', { signDisplay: 'exceptZero', maximumFractionDigits: 1 });
  return (
    <section class='card stack analysis' aria-label='Analysis'>
      <div>
        <h2>Best choices{mover && ` for ${mover}`}</h2>
        {mover && (
          <p class='small muted'>
            {capitalised(mover)}'s final lead over the best opponent, in fish
          </p>
        )}
      </div>
      <div aria-live='polite'>
        {task.status === 'running' && <p class='muted'>Thinking…</p>}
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

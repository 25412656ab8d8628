import type { VNode } from 'preact';
import { Icon, type IconName } from './icon.js';

export interface Message {
  readonly text: string;
  /** Said first, by screen readers alone. */
  readonly spoken?: string;
  readonly tone?: 'hint' | 'good' | 'bad';
}

const ICONS: Record<NonNullable<Message['tone']>, IconName> = {
  hint: 'bulb',
  good: 'check',
  bad: 'warning',
};

/** A line of news, which screen readers announce when it changes. */
export function Notice({ text, spoken, tone }: Message): VNode {
  return (
    <div class={`notice ${tone ?? ''}`} role='status'>
      {tone && <Icon name={ICONS[tone]} />}
      <p>{spoken && <span class='unseen'>{`${spoken} `}</span>}{text}</p>
    </div>
  );
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

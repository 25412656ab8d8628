import type { VNode } from 'preact';
import { Icon, type IconName } from './icon.js';

export interface Message {
  readonly text: string;
  readonly tone?: 'hint' | 'good' | 'bad';
}

const ICONS: Record<NonNullable<Message['tone']>, IconName> = {
  hint: 'bulb',
  good: 'check',
  bad: 'warning',
};

/** A line of news, which screen readers announce when it changes. */
export function Notice({ text, tone }: Message): VNode {
  return (
    <div class={`notice ${tone ?? ''}`} role='status'>
      {tone && <Icon name={ICONS[tone]} />}
      <p>{text}</p>
    </div>
  );
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

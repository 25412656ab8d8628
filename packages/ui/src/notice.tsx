import { escapeControls } from '@proj/common';
import type { VNode } from 'preact';
import { Button } from './button.js';
import { Icon, type IconName } from './icon.js';
import type { Message } from './message.js';

interface NoticeProps extends Message {
  /** With this it is an alert, which stays until the reader dismisses it. */
  readonly onDismiss?: () => void;
}

const ICONS: Record<NonNullable<Message['tone']>, IconName> = {
  hint: 'bulb',
  good: 'check',
  bad: 'warning',
};

/** A line of news, which screen readers announce when it changes. */
export function Notice({ text, spoken, tone, action, control, onDismiss }: NoticeProps): VNode {
  return (
    <div class={`notice ${tone ?? ''}`}>
      {tone && <Icon name={ICONS[tone]} />}
      <p role={onDismiss ? 'alert' : 'status'}>
        {spoken && <span class='unseen'>{`${spoken} `}</span>}
        {escapeControls(text)}
      </p>
      {control}
      {action && <Button {...action} />}
      {onDismiss && <Button label='Dismiss' icon='close' look='bare' onPress={onDismiss} />}
    </div>
  );
}

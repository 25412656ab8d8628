import type { VNode } from 'preact';
import { classes } from './classes.js';
import { Icon, type IconName } from './icon.js';

interface ButtonProps {
  readonly label: string;
  readonly onPress: () => void;
  readonly icon?: IconName;
  /** `bare` shows only the icon. */
  readonly look?: 'primary' | 'bare';
  readonly isDisabled?: boolean;
  readonly isPressed?: boolean;
}

export function Button({ label, onPress, icon, look, isDisabled, isPressed }: ButtonProps): VNode {
  const isBare = look === 'bare';
  return (
    <button
      type='button'
      class={classes('button', { primary: look === 'primary', bare: isBare })}
      title={isBare ? label : undefined}
      // Not `disabled`, which would drop the keyboard's focus.
      aria-disabled={isDisabled}
      aria-pressed={isPressed}
      onClick={isDisabled ? undefined : onPress}
    >
      {icon && <Icon name={icon} />}
      <span class={isBare ? 'unseen' : undefined}>{label}</span>
    </button>
  );
}

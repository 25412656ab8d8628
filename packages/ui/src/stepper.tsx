import type { VNode } from 'preact';
import { Button } from './button.js';

interface StepperProps {
  readonly turn: number;
  readonly last: number;
  readonly onChange: (turn: number) => void;
}

/** A slider through the turns of a game, between a step back and a step forward. */
export function Stepper({ turn, last, onChange }: StepperProps): VNode {
  return (
    <div class='stepper'>
      <Button
        label='Step back'
        icon='back'
        look='bare'
        isDisabled={turn === 0}
        onPress={() => onChange(turn - 1)}
      />
      <input
        type='range'
        aria-label='Turn'
        min={0}
        max={last}
        value={turn}
        onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
      />
      <Button
        label='Step forward'
        icon='forward'
        look='bare'
        isDisabled={turn === last}
        onPress={() => onChange(turn + 1)}
      />
    </div>
  );
}

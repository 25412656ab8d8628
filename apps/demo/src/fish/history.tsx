import { turnOf } from '@proj/fish-referee';
import type { VNode } from 'preact';
import { Button } from '../ui/button.js';
import { seatOf } from './seats.js';
import type { GameController } from './controller.js';

/** Steps through the game, and pauses one that plays itself. */
export function History({ controller }: { readonly controller: GameController }): VNode {
  const { index, latest, isPaused } = controller;
  const last = latest.record.events.length;
  const canPause = turnOf(latest)
    && latest.record.players.some((name) => seatOf(name) !== 'person');
  const showing = (next: number) => (): void => {
    controller.show(next);
  };
  return (
    <section class='card stack' aria-label='History'>
      <div class='row stepper'>
        <Button
          label='Step back'
          icon='back'
          look='bare'
          isDisabled={index === 0}
          onPress={showing(index - 1)}
        />
        <input
          type='range'
          aria-label='Turn'
          min={0}
          max={last}
          value={index}
          onInput={({ currentTarget }) => {
            controller.show(currentTarget.valueAsNumber);
          }}
        />
        <Button
          label='Step forward'
          icon='forward'
          look='bare'
          isDisabled={index === last}
          onPress={showing(index + 1)}
        />
      </div>
      <div class='row spread'>
        <p class='small muted'>Turn {index} of {last}</p>
        {index < last
          ? (
            <Button
              label='Play on from here'
              onPress={() => {
                controller.playFrom(index);
              }}
            />
          )
          : (
            <Button
              label={isPaused ? 'Resume' : 'Pause'}
              isDisabled={!canPause}
              onPress={() => {
                controller.setPaused(!isPaused);
              }}
            />
          )}
      </div>
    </section>
  );
}

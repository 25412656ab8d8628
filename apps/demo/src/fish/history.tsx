import { turnOf } from '@proj/fish-referee';
import type { VNode } from 'preact';
import { Button } from '../ui/button.js';
import { games } from './games.js';
import { cutAt, type GameInView } from './use-game.js';

/** Steps through the game, and pauses it. */
export function History({ game }: { readonly game: GameInView }): VNode {
  const { record, index, isPaused, shown } = game;
  const last = record.events.length;
  const isOver = !turnOf(shown);
  const showing = (next: number) => (): void => {
    games.edit({ record, index: next, isPaused });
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
            showing(currentTarget.valueAsNumber)();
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
                games.replace(cutAt(record, index));
              }}
            />
          )
          : (
            <Button
              label={isPaused && !isOver ? 'Resume' : 'Pause'}
              isDisabled={isOver}
              onPress={() => {
                games.edit({ record, index, isPaused: !isPaused });
              }}
            />
          )}
      </div>
    </section>
  );
}

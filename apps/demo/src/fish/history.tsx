import { turnOf } from '@proj/fish-referee';
import { Button, Stepper } from '@proj/ui';
import type { VNode } from 'preact';
import { games } from './games.js';
import { cutAt, type GameInView } from './use-game.js';

/** Steps through the game, and pauses it. */
export function History({ game }: { readonly game: GameInView }): VNode {
  const { record, index, isPaused, shown } = game;
  const last = record.events.length;
  const isOver = !turnOf(shown);
  return (
    <section class='card stack' aria-label='History'>
      <Stepper
        turn={index}
        last={last}
        onChange={(next) => games.edit({ record, index: next, isPaused })}
      />
      <div class='row spread'>
        <p class='small muted'>Turn {index} of {last}</p>
        {index < last
          ? <Button label='Play on from here' onPress={() => games.replace(cutAt(record, index))} />
          : (
            <Button
              label={isPaused && !isOver ? 'Resume' : 'Pause'}
              isDisabled={isOver}
              onPress={() => games.edit({ record, index, isPaused: !isPaused })}
            />
          )}
      </div>
    </section>
  );
}

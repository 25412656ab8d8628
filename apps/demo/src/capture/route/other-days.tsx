import { Button, focusMain } from '@proj/ui';
import type { VNode } from 'preact';
import { lists } from './lists.js';
import { monsterCount, monsterOf, rowOf } from './rows.js';
import type { Answer } from './use-plan.js';

/** Says which times may be meant for another day, and offers to mark them so. */
export function OtherDays({ answer }: { readonly answer: Answer }): VNode | undefined {
  const { rows, otherDays: { minutes, notes } } = answer;
  if (minutes.size === 0) return undefined;
  const move = (): void => {
    // The answer in view may be of the list as it just was.
    if (rows !== lists.current) return;
    lists.edit(rows.map((row, index) => {
      const appears = minutes.get(index + 1);
      return appears === undefined ? row : rowOf({ ...monsterOf(row), appears });
    }));
    focusMain();
  };
  return (
    <section class='card stack other-days' aria-labelledby='other-days-title'>
      <h2 id='other-days-title'>Which day?</h2>
      {notes.map((note, index) => <p key={index} class='small'>{note}</p>)}
      <Button label={`Move ${monsterCount(minutes.size)} to that day`} onPress={move} />
    </section>
  );
}

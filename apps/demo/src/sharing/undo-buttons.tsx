import { Button, useListener } from '@proj/ui';
import type { VNode } from 'preact';

export interface Undoable {
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  undo(): void;
  redo(): void;
}

export function UndoButtons({ history }: { readonly history: Undoable }): VNode {
  useUndoKeys(history);
  return (
    <>
      <Button
        label='Undo'
        icon='undo'
        isDisabled={!history.canUndo}
        onPress={() => history.undo()}
      />
      <Button
        label='Redo'
        icon='redo'
        isDisabled={!history.canRedo}
        onPress={() => history.redo()}
      />
    </>
  );
}

/** Ctrl+Z, Ctrl+Shift+Z and Ctrl+Y, except in a text field or a dialog. */
export function useUndoKeys(history: Undoable): void {
  useListener('keydown', (event) => {
    const key = event.key.toLowerCase();
    const isTyping = event.target instanceof HTMLInputElement && event.target.type === 'text';
    if (!(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
    if (isTyping || document.querySelector('dialog')) return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) history.redo();
    else history.undo();
  });
}

import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from './button.js';

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, children }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it gives the focus back; removing it would not.
    return () => element?.close();
  }, []);

  return (
    <dialog
      ref={dialog}
      class='card'
      aria-labelledby={titleId}
      onClose={onClose}
      onMouseDown={({ target }) => {
        if (target === dialog.current) {
          onClose();
        }
      }}
    >
      <div class='stack'>
        <div class='row spread'>
          <h2 id={titleId}>{title}</h2>
          <Button label='Close' icon='close' look='bare' onPress={onClose} />
        </div>
        {children}
      </div>
    </dialog>
  );
}

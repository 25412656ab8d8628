import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from './button.js';

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

const DOUBLE_CLICK_MILLISECONDS = 500;

/** Its second click would land on whatever the first one brought under the pointer. */
export function ignoreRestOfDoubleClick(): void {
  const options = { capture: true, signal: AbortSignal.timeout(DOUBLE_CLICK_MILLISECONDS) };
  for (const type of ['mousedown', 'click'] as const) {
    addEventListener(type, (event) => {
      if (event.detail < 2) return;
      event.preventDefault();
      event.stopPropagation();
    }, options);
  }
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, children }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    ignoreRestOfDoubleClick();
    return () => {
      // Closing it gives the focus back; removing it would not.
      element?.close();
      ignoreRestOfDoubleClick();
    };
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
        <div class='dialog-head'>
          <h2 id={titleId}>{title}</h2>
          <Button label='Close' icon='close' look='bare' onPress={onClose} />
        </div>
        {children}
      </div>
    </dialog>
  );
}

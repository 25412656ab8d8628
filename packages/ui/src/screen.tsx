import type { ComponentChildren, VNode } from 'preact';
import { focusMain } from './keys.js';
import type { Message } from './message.js';
import { Notice } from './notice.js';
import './screen.css';

interface ScreenProps {
  readonly title: ComponentChildren;
  /** To a companion screen. It takes the place of the zoom buttons on a phone. */
  readonly link?: { readonly label: string; readonly href: string };
  readonly toolbar: ComponentChildren;
  readonly message: Message;
  /** Beside the stage on a large screen, and otherwise a scroll away. */
  readonly aside?: ComponentChildren;
  /** Placed by their classes: `stage`, `zoom-buttons`, `above-stage` and `below-stage`. */
  readonly children: ComponentChildren;
}

/** The layout of every view. All but the aside fits the window, and nothing overlaps. */
export function Screen({ title, link, toolbar, message, aside, children }: ScreenProps): VNode {
  return (
    <div class='view'>
      <div class='screen'>
        <div class='screen-head'>
          <h1 class='title'>{title}</h1>
          {link && (
            <a class='button screen-link' href={link.href} onClick={focusMain}>{link.label}</a>
          )}
          <div class='toolbar'>{toolbar}</div>
        </div>
        {children}
        <Notice {...message} />
      </div>
      {aside && <div class='stack aside'>{aside}</div>}
    </div>
  );
}

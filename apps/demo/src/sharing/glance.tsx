import type { ComponentChildren, VNode } from 'preact';

export interface SummaryProps<T> {
  readonly work: T;
}

interface GlanceProps {
  readonly title: string;
  readonly detail: string;
  /** A small picture. */
  readonly children: ComponentChildren;
}

/** What tells a piece of work from the others in a list. */
export function Glance({ title, detail, children }: GlanceProps): VNode {
  return (
    <>
      <span class='thumbnail' aria-hidden='true'>{children}</span>
      <span class='glance-title'>{title}</span> <span class='glance-detail'>{detail}</span>
    </>
  );
}

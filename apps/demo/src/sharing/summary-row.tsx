import type { ComponentChildren, VNode } from 'preact';

export interface SummaryProps<T> {
  readonly work: T;
}

interface SummaryRowProps {
  readonly title: string;
  readonly detail: string;
  /** A small picture. */
  readonly children: ComponentChildren;
}

/** What tells a piece of work from the others in a list. */
export function SummaryRow({ title, detail, children }: SummaryRowProps): VNode {
  return (
    <>
      <span class='thumbnail' aria-hidden='true'>{children}</span>
      <span class='summary-title'>{title}</span> <span class='summary-detail'>{detail}</span>
    </>
  );
}

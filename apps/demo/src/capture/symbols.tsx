import { type Verdict, VERDICTS } from '@proj/capture';
import type { VNode } from 'preact';
import type { Piece } from './fields.js';

export function shadeOf(verdict: Verdict): string {
  return `shade-${VERDICTS.indexOf(verdict)}`;
}

/** A disc that is fuller for a better verdict, so that the shades need not be told apart. */
export function Gauge({ verdict }: { readonly verdict: Verdict }): VNode {
  const share = 1 - VERDICTS.indexOf(verdict) / (VERDICTS.length - 1);
  return (
    <svg class='gauge' viewBox='-10 -10 20 20' aria-hidden='true'>
      <circle r={8} stroke-width={1.6} />
      <circle
        r={4}
        stroke-width={8}
        pathLength={1}
        stroke-dasharray={`${share} 1`}
        transform='rotate(-90)'
      />
    </svg>
  );
}

export function Swatch({ verdict }: { readonly verdict: Verdict }): VNode {
  return (
    <span class={`swatch ${shadeOf(verdict)}`}>
      <Gauge verdict={verdict} />
    </span>
  );
}

const FIGURES: Record<Piece, string> = {
  player: 'M0-9a4 4 0 1 0 .01 0M-7 8c0-10 14-10 14 0z',
  monster:
    'M-7 8V-2L-8-9l4 3q4-2 8 0l4-3-1 7V8L3.5 5 0 8l-3.5-3zM-3-2.5a1.7 1.7 0 1 0 .01 0M3-2.5a1.7 1.7 0 1 0 .01 0',
};

export function Token({ piece }: { readonly piece: Piece }): VNode {
  return (
    <svg class={`token ${piece}`} viewBox='-15 -15 30 30' aria-hidden='true'>
      <circle r={13.5} />
      <path d={FIGURES[piece]} fill-rule='evenodd' />
    </svg>
  );
}

import type { Color } from '@proj/fish-core';
import type { VNode } from 'preact';
import './penguin.css';

// Each has its own hat and letter, so that colour is never needed. Black is K, as in printing.
const LOOKS: Record<Color, { readonly letter: string; readonly hat: string }> = {
  red: { letter: 'R', hat: 'M-9-23L0-39L9-23Q0-27-9-23Z' },
  white: { letter: 'W', hat: 'M-10-23L-12-36L-5-30L0-38L5-30L12-36L10-23Q0-26-10-23Z' },
  brown: { letter: 'B', hat: 'M-11-22A11 11 0 0 1 11-23H21Q21-19 11-20Z' },
  black: { letter: 'K', hat: 'M-15-22V-26H-8V-38H8V-26H15V-22Z' },
};

/** Drawn around the origin, about 70 units tall. */
export function Penguin({ color }: { readonly color: Color }): VNode {
  const { letter, hat } = LOOKS[color];
  return (
    <g class={`penguin ${color}`}>
      <path class='beak' d='M-14 25q1-6 11-4v4ZM14 25q-1-6-11-4v4Z' />
      <path
        class='coat'
        d='M0-27C10-27 14-19 14-11C19-6 24 4 23 11C21 11 19 9 18 7C18 18 11 23 0 23S-18 18-18 7C-19 9-21 11-23 11C-24 4-19-6-14-11C-14-19-10-27 0-27Z'
      />
      <path
        class='bib'
        d='M0-16C-3-23-11-21-10-12C-10-8-8-7-9-5C-16 8-12 20 0 20S16 8 9-5C8-7 10-8 10-12C11-21 3-23 0-16Z'
      />
      <circle cx={-5} cy={-14} r={1.9} />
      <circle cx={5} cy={-14} r={1.9} />
      <path class='beak' d='M-4-10.5H4L0-5.5Z' />
      <path class='hat' d={hat} />
      <text y={14.5}>{letter}</text>
    </g>
  );
}

/** A penguin that stands in a line of text, beside the name of its colour. */
export function PenguinIcon({ color }: { readonly color: Color }): VNode {
  return (
    <svg class='penguin-icon' viewBox='-30 -42 60 70' aria-hidden='true'>
      <Penguin color={color} />
    </svg>
  );
}

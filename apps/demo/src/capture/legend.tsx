import { VERDICTS } from '@proj/capture';
import type { VNode } from 'preact';
import { PIECES } from './fields.js';
import { Swatch, Token } from './symbols.js';

export function Legend(): VNode {
  return (
    <section class='below-stage legend' aria-label='Legend'>
      <p class='muted'>
        Each square shows the chance of a catch from there. Latitude is up, and longitude across.
      </p>
      <ul>
        {VERDICTS.map((verdict) => (
          <li key={verdict}>
            <Swatch verdict={verdict} />
            {verdict}
          </li>
        ))}
        {PIECES.map((piece) => (
          <li key={piece}>
            <Token piece={piece} />
            {piece}
          </li>
        ))}
      </ul>
    </section>
  );
}

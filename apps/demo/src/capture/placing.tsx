import type { VNode } from 'preact';
import { type Piece, PIECES } from './fields.js';
import { Token } from './symbols.js';

interface PlacingProps {
  readonly labels: Readonly<Record<Piece, string>>;
  readonly chosen: Piece;
  readonly onChoose: (piece: Piece) => void;
}

/** Chooses what a press on the map puts there. */
export function PlacingButtons({ labels, chosen, onChoose }: PlacingProps): VNode {
  return (
    <>
      {PIECES.map((piece) => (
        <button
          key={piece}
          type='button'
          class='button placing'
          aria-pressed={piece === chosen}
          onClick={() => onChoose(piece)}
        >
          <Token piece={piece} />
          {labels[piece]}
        </button>
      ))}
    </>
  );
}

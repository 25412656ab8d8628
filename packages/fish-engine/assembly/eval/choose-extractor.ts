import { Position } from '../position/position';
import { BitboardExtractor } from './bitboard-extractor';
import { Extractor } from './extractor';
import { MailboxExtractor } from './mailbox-extractor';

/** The fastest extractor that the board allows. */
export function extractorFor(position: Position): Extractor {
  const numbering = position.grid.numbering;
  if (numbering.fitsWord) return new BitboardExtractor<u64>(position);
  if (numbering.fitsVector) return new BitboardExtractor<v128>(position);
  return new MailboxExtractor(position);
}

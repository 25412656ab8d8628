import { escapeControls } from '@proj/common';
import { unwrap } from '@proj/common/fish';
import { drawText, parseScene } from '@proj/fish-core/pictures';
import type { FuzzFailure } from '../fuzz/fuzzer.js';
import { formatXtreeExplanation } from '../harnesses/xtree.js';
import { formatMismatch } from './mismatch.js';

/**
 * Returns a report for people of what `fuzz` found: the cause, the input as JSON and as a picture,
 * both answers, and the reason for the right one. It is safe to print.
 */
export function formatFuzzFailure(failure: FuzzFailure): string {
  const { input, message, isFullyShrunk, explanation: { state, move, reason } } = failure;
  const scene = unwrap(parseScene(input));
  // The reply of xtree is made in another state, which its explanation draws.
  const [picture, why] = failure.harness === 'xtree'
    ? [drawText(scene), formatXtreeExplanation(failure.input)]
    : [drawText({ ...scene, state: state ?? scene.state, move }), reason];
  return [
    `${escapeControls(message)}\n${isFullyShrunk ? 'Shrunk' : 'Partly shrunk'} to this input:`,
    JSON.stringify(input),
    picture,
    formatMismatch(failure),
    why,
  ].join('\n\n');
}

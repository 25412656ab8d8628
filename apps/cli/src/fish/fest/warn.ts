import { escapeControls } from '@proj/common';
import { tell } from '../../io/output.js';
import { clearProgress } from '../../io/progress.js';

/** Tells of something that does not stop the fest. */
export function warn(message: string): void {
  clearProgress();
  tell(`penguins: ${escapeControls(message)}`);
}

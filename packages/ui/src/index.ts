export { alerts } from './alerts.js';
export { Button } from './button.js';
export { classes } from './classes.js';
export { Dialog, ignoreRestOfDoubleClick } from './dialog.js';
export { Select, TextField } from './fields.js';
export { useHash } from './hash.js';
export { Icon, type IconName } from './icon.js';
export {
  boardKeys,
  cellAt,
  focusCell,
  focusMain,
  type Heading,
  HEADINGS,
  useEscape,
} from './keys.js';
export { useListener } from './listener.js';
export { describeFailure, loaded, type Message, sentence } from './message.js';
export { Notice } from './notice.js';
export { Observable, useObserved } from './observable.js';
export { usePaging } from './paging.js';
export { Screen } from './screen.js';
export { Stepper } from './stepper.js';
export { type Task, useTask } from './task.js';
export { WorkerPool } from './worker-pool.js';
export { type Frame, Zoom, type ZoomInAt } from './zoom.js';

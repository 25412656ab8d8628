import type { VNode } from 'preact';

const PATHS = {
  back: 'M15 5l-7 7 7 7',
  bin: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  bulb: 'M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 1 1 12 0c0 3-3 4-3 6z',
  chart: 'M6 20v-7M12 20V4M18 20V9',
  check: 'M5 12.5l4.5 4.5L19 7.5',
  clock: 'M12 3a9 9 0 1 0 .01 0M12 7v5l3 2',
  close: 'M6 6l12 12M18 6L6 18',
  forward: 'M9 5l7 7-7 7',
  grid: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z',
  minus: 'M5 12h14',
  mute: 'M4 9v6h4l5 4V5L8 9zM17 9l5 6M22 9l-5 6',
  open: 'M3 19V5h6l2 3h10v11z',
  paste: 'M9 3h6v4H9zM9 5H5v16h14V5h-4',
  pencil: 'M4 20l1-5L16 4l4 4L9 19z',
  play: 'M7 4l13 8-13 8z',
  plus: 'M5 12h14M12 5v14',
  redo: 'M15 4l5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h3',
  restart: 'M4 4v5h5M4.5 9A8 8 0 1 1 4 13',
  save: 'M12 3v12M8 11l4 4 4-4M5 20h14',
  share: 'M12 15V3M8 7l4-4 4 4M5 12v8h14v-8',
  sound: 'M4 9v6h4l5 4V5L8 9zM16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12',
  undo: 'M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3',
  warning: 'M12 3.5L21.5 20h-19zM12 10v4M12 17v.1',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { readonly name: IconName }): VNode {
  return (
    <svg class='icon' viewBox='0 0 24 24' aria-hidden='true'>
      <path d={PATHS[name]} />
    </svg>
  );
}

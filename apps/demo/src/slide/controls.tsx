import {
  type Clickable,
  clickablesAt,
  clickablesOf,
  escapeControls,
  type Point,
  type Shapes,
} from '@proj/slide-geometry';
import { boardKeys, classes, focusCell } from '@proj/ui';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { ButtonFace, SwitchFace, translate } from './drawing.js';
import { partAhead } from './hit-testing.js';

interface ControlsProps {
  readonly shapes: Shapes;
  readonly lit: string | undefined;
  readonly marked: readonly string[];
  readonly onFocus: (id: string | undefined) => void;
  readonly onKeyPress: (id: string) => void;
}

/** The part last pressed by key. If it vanishes, even with its level, its neighbour takes the focus. */
let pressedByKey: Element | null = null;

/** The parts that can be pressed, as the keyboard and screen readers find them. The stage takes clicks. */
export function Controls({ shapes, lit, marked, onFocus, onKeyPress }: ControlsProps): VNode {
  const group = useRef<SVGGElement>(null);
  const pressedAt = useRef<Point>(null);
  const parts = clickablesOf(shapes);
  const pulls = rodsByButton(shapes);

  useLayoutEffect(() => {
    const isLost = pressedByKey?.isConnected === false && document.activeElement === document.body;
    if (!isLost) return;
    const heir = pressedAt.current
      ? clickablesAt(shapes, pressedAt.current, Infinity)[0]
      : parts[0];
    if (!heir) return;
    pressedByKey = null;
    focusCell(group.current, heir.at);
  });

  const control = (part: Clickable, label: string, face: VNode): VNode => (
    <g
      key={part.id}
      class={classes('part', { lit: part.id === lit, marked: marked.includes(part.id) })}
      transform={translate(part.at)}
      data-at={part.at.join()}
      role='button'
      tabindex={0}
      aria-label={escapeControls(label)}
      onFocus={({ currentTarget }) => {
        if (currentTarget.matches(':focus-visible')) onFocus(part.id);
      }}
      onBlur={() => onFocus(undefined)}
      onKeyDown={boardKeys({
        onArrow: (heading) => {
          focusCell(group.current, (partAhead(parts, part.at, heading) ?? part).at);
        },
        onPress: () => {
          pressedByKey = document.activeElement;
          pressedAt.current = part.at;
          onKeyPress(part.id);
        },
      })}
    >
      <circle class='halo' r={1.4} />
      {face}
    </g>
  );

  return (
    <g ref={group}>
      {shapes.buttons.map((button) =>
        control(
          button,
          `Button ${button.id}, ${pulls.get(button.id) ?? 'cut off'}`,
          <ButtonFace {...button} />,
        )
      )}
      {[...shapes.disconnectors, ...shapes.junctions].filter(({ isLive }) => isLive).map((ring) =>
        control(
          ring,
          'arms' in ring
            ? `Junction ${ring.id}, ${ring.arms.join(' and ')}`
            : `Ring ${ring.id}, ${ring.line}`,
          <SwitchFace part={ring} isNamed={ring.id === lit || marked.includes(ring.id)} />,
        )
      )}
    </g>
  );
}

function rodsByButton({ wires }: Shapes): Map<string, string> {
  const pulls = new Map<string, string>();
  for (const { button, rod, isLive, conducts } of wires) {
    if (isLive && conducts) pulls.set(button, `${pulls.get(button) ?? 'pulls'} ${rod}`);
  }
  return pulls;
}

import { counted } from '@proj/common';
import { escapeControls, formatLevel, type Level } from '@proj/slide-geometry';
import { drawInspectionSvg } from '@proj/slide-geometry/pictures';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Listing } from '../sharing/entry-list.js';
import { type SummaryProps, SummaryRow } from '../sharing/summary-row.js';

export const levelListing: Listing<Level> = {
  Summary: LevelSummary,
  toFile: (level) => ({ name: 'slide-level.json', text: `${formatLevel(level)}\n` }),
};

function LevelSummary({ work: level }: SummaryProps<Level>): VNode {
  const picture = useMemo(
    () =>
      drawInspectionSvg(
        { draft: level, problems: [], hasMore: false, unknownKeys: [] },
        { labels: false },
      ),
    [level],
  );
  const counts = Object.entries({ rod: level.rods, button: level.buttons, wire: level.wires })
    .map(([part, { length }]) => counted(length, part));
  return (
    <SummaryRow title={escapeControls(level.name ?? 'Untitled')} detail={counts.join(', ')}>
      <img alt='' src={`data:image/svg+xml,${encodeURIComponent(picture)}`} />
    </SummaryRow>
  );
}

import { escapeControls, type Level } from '@proj/slide-geometry';
import { EMPTY_LEVEL } from '@proj/slide-geometry/editing';
import {
  alerts,
  Button,
  type Message,
  Screen,
  sentence,
  TextField,
  useEscape,
  useObserved,
} from '@proj/ui';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { UndoButtons } from '../../sharing/undo-buttons.js';
import { type Sharing, WorkButtons } from '../../sharing/work-buttons.js';
import { addressOf } from '../../shell/route.js';
import { workers } from '../levels.js';
import { levelListing } from '../listing.js';
import { LockWarning } from '../lock-warning.js';
import { currentLevel } from '../progress.js';
import { levelAddress } from '../series.js';
import { Canvas } from './canvas.js';
import { editor } from './editor.js';
import { type Review, useReview } from './review.js';
import { shortcutOf, type Tool, TOOLS } from './tools.js';
import './editor.css';

const MOST_TOLD = 6;

const sharing: Sharing<Level> = {
  ...levelListing,
  fromFile: async (text) => {
    const { draft, leftOut } = await workers.run((jobs) => jobs.openDraft(text));
    alerts.dismiss('left out');
    if (leftOut.length > 0) {
      alerts.show('left out', {
        tone: 'bad',
        text: sentence(
          `Left out of the file${leftOut.length > MOST_TOLD ? ', among others' : ''}: ${
            leftOut.slice(0, MOST_TOLD).join('; ')
          }`,
        ),
      });
    }
    return draft;
  },
  links: {
    make: (level, page) => workers.run((jobs) => jobs.makeLevelLink(level, page)),
    warn: (level) => <LockWarning level={level} />,
  },
};

export function EditorView(): VNode {
  useObserved(editor);
  const { level, tool, step, hasMissed, drafts } = editor;
  const review = useReview(level);
  const [isFine, setIsFine] = useState(false);
  useEscape(() => editor.cancel());
  useEffect(() => () => alerts.dismiss('left out'), []);

  const toolbar = (
    <>
      <UndoButtons history={drafts} />
      <Button
        label='Try'
        icon='play'
        isDisabled={!review?.isValid}
        onPress={() => location.assign(addressOf('slide', 'try'))}
      />
      <Button label='New' icon='plus' onPress={() => drafts.replace(EMPTY_LEVEL)} />
      <WorkButtons drafts={drafts} sharing={sharing} />
    </>
  );

  const aside = (
    <div class='card stack'>
      <Remarks review={review} />
      <TextField
        label='Name of the level'
        value={level.name ?? ''}
        onChange={(name) => editor.rename(name)}
      />
      <label class='row small'>
        <input type='checkbox' checked={isFine} onChange={() => setIsFine(!isFine)} />
        Snap to a finer grid
      </label>
      <a href={levelAddress(currentLevel())}>Go to the campaign</a>
    </div>
  );

  return (
    <Screen title='Level editor' toolbar={toolbar} message={messageOf(review)} aside={aside}>
      <Palette inHand={tool} />
      <Canvas spacing={isFine ? 1 : 2} review={review} />
      <p class='below-stage prompt small' aria-live='polite'>
        <b>{tool.name}:</b> {hasMissed && 'Not there. '}
        {step.prompt}
      </p>
    </Screen>
  );
}

function Palette({ inHand }: { readonly inHand: Tool }): VNode {
  return (
    <div class='above-stage palette' role='group' aria-label='Tools'>
      {TOOLS.map((tool) => (
        <button
          key={tool.name}
          type='button'
          class='button'
          aria-pressed={tool === inHand}
          title={`${tool.name} (${shortcutOf(tool)} on the drawing)`}
          onClick={() => editor.take(tool)}
        >
          <svg class='icon' viewBox='0 0 24 24' aria-hidden='true'>
            <path d={tool.icon} />
          </svg>
          <span>{tool.name}</span>
        </button>
      ))}
    </div>
  );
}

/** On a phone the list of remarks is below the screen, so the message leads there. */
function messageOf(review: Review | undefined): Message {
  if (!review) return { text: 'Checking…' };
  if (review.remarks.length === 0) return review.summary;
  const onPress = (): void => {
    const list = document.getElementById('remarks');
    list?.scrollIntoView({ block: 'nearest' });
    list?.focus({ preventScroll: true });
  };
  return { ...review.summary, action: { label: review.isValid ? 'Warnings' : 'List', onPress } };
}

function Remarks({ review }: { readonly review: Review | undefined }): VNode | null {
  if (!review || review.remarks.length === 0) return null;
  return (
    <section id='remarks' class='stack' tabindex={-1} aria-labelledby='remarks-title'>
      <h2 id='remarks-title'>{review.isValid ? 'Hard to read' : 'Problems'}</h2>
      <ol class='remarks small'>
        {review.remarks.map((remark, index) => <li key={index}>{escapeControls(remark)}</li>)}
      </ol>
    </section>
  );
}

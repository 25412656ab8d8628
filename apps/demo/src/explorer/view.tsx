import { describeFailure, loaded, Notice, Screen, useObserved, useTask } from '@proj/ui';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { WorkButtons } from '../sharing/work-buttons.js';
import { reload } from '../shell/route.js';
import { Answer } from './answer.js';
import type { EditorProps } from './editor.js';
import { EXAMPLES } from './examples.js';
import { inputs, sharing } from './inputs.js';
import { PositionEditor } from './position.js';
import type { Fault } from './reading.js';
import { useExploration } from './use-exploration.js';
import './explorer.css';

export function View(): VNode {
  useObserved(inputs);
  const text = inputs.current;
  const [shown, setShown] = useState<Fault>();
  const { reading, answer, message } = useExploration(text, (fault) => setShown({ ...fault }));
  const { harness, sketch, fault } = reading;
  const example = EXAMPLES.findIndex((known) => known.text === text);

  const toolbar = (
    <>
      <select
        class='button examples'
        aria-label='Example'
        value={example}
        onChange={({ currentTarget }) => {
          inputs.replace(EXAMPLES[Number(currentTarget.value)]?.text ?? text);
        }}
      >
        {example < 0 && <option value={-1}>Your own input</option>}
        {EXAMPLES.map(({ name }, index) => <option key={name} value={index}>{name}</option>)}
      </select>
      <WorkButtons drafts={inputs} sharing={sharing} />
    </>
  );

  return (
    <Screen
      title='Fish harness explorer'
      toolbar={toolbar}
      message={message}
      aside={
        <>
          <LazyEditor
            openCount={inputs.openCount}
            label='Input of any harness'
            text={text}
            fault={fault}
            shown={shown}
            onEdit={(edited, isLossy) => {
              if (edited === inputs.current) return;
              if (isLossy) inputs.keep();
              inputs.edit(edited);
            }}
          />
          <div class='answer-slot'>
            {harness && answer && <Answer harness={harness} explanation={answer} />}
          </div>
        </>
      }
    >
      {sketch
        ? <PositionEditor {...reading} sketch={sketch} answer={answer} />
        : <p class='stage empty'>{fault && 'There is no board to draw.'}</p>}
    </Screen>
  );
}

/** Each opening gets a new editor, so that undo never leads from one input into another. */
function LazyEditor({ openCount, ...props }: EditorProps & { readonly openCount: number }): VNode {
  const loading = useTask(() => loaded(import('./editor.js')), []);
  if (loading.status === 'done') return <loading.value.Editor key={openCount} {...props} />;
  return (
    <div class='editor absent'>
      <Notice
        {...(loading.status === 'failed'
          ? describeFailure('There is no editor', loading.error, reload)
          : { text: 'Loading the editor…' })}
      />
    </div>
  );
}

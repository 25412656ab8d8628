import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { OpenButton } from '../ui/open-button.js';
import { EXAMPLES } from './examples.js';
import { PositionEditor } from './position.js';
import { useExploration } from './use-exploration.js';
import { Verdict } from './verdict.js';
import './explorer.css';

export function View(): VNode {
  const exploration = useExploration();
  const { text, reading: { scene, question, fault }, answering, setText, edit, open } = exploration;
  const editor = useRef<HTMLTextAreaElement>(null);
  const answer = question && answering.status === 'done' ? answering.value : undefined;
  const example = EXAMPLES.findIndex((known) => known.text === text);

  return (
    <>
      <div class='row spread'>
        <h1>Fish harness explorer</h1>
        <div class='row examples'>
          <select
            class='button'
            aria-label='Example'
            value={example}
            onChange={({ currentTarget }) => {
              setText(EXAMPLES[Number(currentTarget.value)]?.text ?? text);
            }}
          >
            {example < 0 && <option value={-1}>Your own input</option>}
            {EXAMPLES.map(({ name }, index) => <option key={name} value={index}>{name}</option>)}
          </select>
          <OpenButton label='Open' onOpen={open} />
        </div>
      </div>
      <div class='columns explorer'>
        <div class='stack'>
          {scene
            ? <PositionEditor scene={scene} question={question} answer={answer} edit={edit} />
            : (
              <div class='sea empty'>
                <p>{fault && 'There is no board to draw.'}</p>
              </div>
            )}
        </div>
        <div class='stack'>
          <Verdict
            exploration={exploration}
            onShow={([start, end]) => {
              editor.current?.setSelectionRange(start, end);
              editor.current?.focus();
            }}
          />
          <label class='card field'>
            <strong>Input of any harness</strong>
            <textarea
              ref={editor}
              rows={11}
              wrap='off'
              spellcheck={false}
              autocapitalize='off'
              aria-invalid={!!fault}
              value={text}
              onInput={({ currentTarget }) => {
                setText(currentTarget.value);
              }}
            />
          </label>
        </div>
      </div>
    </>
  );
}

// Loaded after the rest of the view, because CodeMirror is larger than all of that.
import {
  defaultKeymap,
  history,
  historyKeymap,
  isolateHistory,
  redoDepth,
} from '@codemirror/commands';
import { json } from '@codemirror/lang-json';
import { bracketMatching, syntaxHighlighting } from '@codemirror/language';
import { lintGutter, setDiagnostics } from '@codemirror/lint';
import type { ChangeSpec } from '@codemirror/state';
import {
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  runScopeHandlers,
  type ViewUpdate,
} from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import { useListener } from '@proj/ui';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Fault } from './reading.js';

export interface EditorProps {
  readonly label: string;
  readonly text: string;
  readonly fault: Fault | undefined;
  /** Its range is selected and scrolled to, whenever it is a new object. */
  readonly shown: Fault | undefined;
  /** A lossy edit does away with the text before it, rather than working on it. */
  readonly onEdit: (text: string, isLossy: boolean) => void;
}

/** In characters. It is more than a value or a word, and less than any whole input. */
const LARGE_DELETION = 24;

const EXTENSIONS = [
  lineNumbers(),
  lintGutter(),
  history(),
  keymap.of([...defaultKeymap, ...historyKeymap]),
  // Undo also works from the board, whose clicks edit the text.
  keymap.of(historyKeymap.map((binding) => ({ ...binding, scope: 'page' }))),
  json(),
  syntaxHighlighting(classHighlighter),
  bracketMatching(),
  highlightSpecialChars(),
  EditorView.lineWrapping,
  EditorView.clipboardInputFilter.of((text) => text.replace(/^\ufeff/, '')),
];

export function Editor({ label, text, fault, shown, onEdit }: EditorProps): VNode {
  const parent = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(null);
  const shownBefore = useRef(shown);

  useLayoutEffect(() => {
    const view = editor.current = new EditorView({
      parent: parent.current ?? undefined,
      doc: text,
      extensions: [
        EXTENSIONS,
        EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
        EditorView.updateListener.of((update) => {
          if (update.docChanged) onEdit(update.state.doc.toString(), isLossy(update));
        }),
      ],
    });
    return () => view.destroy();
  }, []);

  useListener('keydown', (event) => {
    if (!editor.current || event.defaultPrevented || document.querySelector('dialog')) return;
    if (runScopeHandlers(editor.current, event, 'page')) event.preventDefault();
  });

  useLayoutEffect(() => {
    const old = editor.current?.state.doc.toString() ?? text;
    if (old === text) return;
    editor.current?.dispatch({
      changes: changeFrom(old, text),
      annotations: isolateHistory.of('full'),
    });
  }, [text]);

  useLayoutEffect(() => {
    const view = editor.current;
    const marks = fault?.range
      ? [{ ...within(text, fault.range), severity: 'error', message: fault.message } as const]
      : [];
    view?.dispatch(setDiagnostics(view.state, marks));
  }, [fault]);

  useLayoutEffect(() => {
    if (!shown?.range || shown === shownBefore.current) return;
    const { from, to } = within(text, shown.range);
    editor.current?.focus();
    editor.current?.dispatch({
      selection: { anchor: from, head: to },
      effects: EditorView.scrollIntoView(from, { y: 'center' }),
    });
    parent.current?.scrollIntoView({ block: 'nearest' });
  }, [shown]);

  return <div class='editor' ref={parent} />;
}

/** A large deletion, a change of the whole text, or an undo of the furthest version. */
function isLossy({ changes, startState, transactions }: ViewUpdate): boolean {
  let deleted = 0;
  changes.iterChangedRanges((from, to) => {
    deleted += to - from;
  });
  const isUndo = transactions.some((transaction) => transaction.isUserEvent('undo'));
  return deleted >= LARGE_DELETION
    || (deleted > 1 && deleted === startState.doc.length)
    || (isUndo && redoDepth(startState) === 0);
}

/** A range may come from an earlier text, or point just past the end. */
function within(text: string, [from, to]: readonly [number, number]): { from: number; to: number } {
  return { from: Math.min(from, text.length), to: Math.min(to, text.length) };
}

/** One change that leaves the common start and end alone, and so the cursor and the scroll too. */
function changeFrom(old: string, text: string): ChangeSpec {
  const shorter = Math.min(old.length, text.length);
  let [start, end] = [0, 0];
  while (start < shorter && old[start] === text[start]) start++;
  while (start + end < shorter && old.at(-1 - end) === text.at(-1 - end)) end++;
  return { from: start, to: old.length - end, insert: text.slice(start, text.length - end) };
}

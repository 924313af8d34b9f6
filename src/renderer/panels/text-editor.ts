import { standardKeymap } from '@codemirror/commands';
import { Annotation, Compartment, EditorState, type ChangeSpec } from '@codemirror/state';
import {
  Decoration,
  EditorView,
  highlightTrailingWhitespace,
  keymap,
  lineNumbers,
} from '@codemirror/view';
import type { Located } from '@core/text/location';

export interface TextEditor {
  /** Shows text that came from the board; it is not reported back. */
  show(text: string): void;
  underline(problem: Located | undefined): void;
  destroy(): void;
}

export interface TextEditorOptions {
  readonly label: string;
  onType(text: string): void;
  /** Returns whether it has used the text itself. */
  onPaste(text: string): boolean;
  onUndo(): void;
  onRedo(): void;
}

const fromBoard = Annotation.define<true>();
const UNDERLINE = Decoration.mark({ class: 'problem' });
const PROBLEM_LINE = Decoration.line({ class: 'problem-line' });

const theme = EditorView.theme({
  '&': { height: '100%', fontSize: '12.5px' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': {
    fontFamily: 'var(--mono)',
    fontVariantLigatures: 'none',
    lineHeight: '1.45',
    scrollbarWidth: 'thin',
  },
  '.cm-content': { caretColor: 'var(--ink)', userSelect: 'text' },
  '.cm-gutters': {
    border: 'none',
    background: 'var(--panel)',
    color: 'var(--ink-soft)',
    fontSize: '10.5px',
  },
  '.cm-lineNumbers .cm-gutterElement': { lineHeight: '18px' },
  '.cm-trailingSpace': { backgroundColor: 'var(--accent-wash)' },
  '.problem': { textDecoration: 'underline wavy var(--bad)', textDecorationSkipInk: 'none' },
  '.problem-line': { background: 'var(--bad-wash)' },
});

/** The smallest run of whole lines that turns one text into the other. */
function changeBetween(state: EditorState, text: string): ChangeSpec {
  const { doc } = state;
  const lines = text.split('\n');
  const shared = Math.min(doc.lines, lines.length) - 1;
  let head = 0;
  let tail = 0;
  while (head < shared && doc.line(head + 1).text === lines[head]) head++;
  while (head + tail < shared && doc.line(doc.lines - tail).text === lines[lines.length - 1 - tail])
    tail++;
  const insert = lines.slice(head, lines.length - tail).join('\n');
  return { from: doc.line(head + 1).from, to: doc.line(doc.lines - tail).to, insert };
}

/** The judge text's editor. Undo is the suite's, so typing and painting share one history. */
export function createTextEditor(host: HTMLElement, options: TextEditorOptions): TextEditor {
  const marks = new Compartment();
  const handled = (action: () => void) => (): boolean => (action(), true);
  const view = new EditorView({
    // In a shadow root the editor needs no inline style sheet, which the content policy forbids.
    parent: host.attachShadow({ mode: 'open' }),
    extensions: [
      theme,
      lineNumbers(),
      // A trailing space is Card Swap's blank.
      highlightTrailingWhitespace(),
      marks.of([]),
      keymap.of([
        { key: 'Mod-z', run: handled(options.onUndo), shift: handled(options.onRedo) },
        { key: 'Mod-y', run: handled(options.onRedo) },
        ...standardKeymap,
      ]),
      EditorView.contentAttributes.of({ 'aria-label': options.label, tabindex: '0' }),
      EditorView.domEventHandlers({
        paste: (event) => options.onPaste(event.clipboardData?.getData('text/plain') ?? ''),
      }),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        if (docChanged && !transactions.some((it) => it.annotation(fromBoard)))
          options.onType(state.doc.toString());
      }),
    ],
  });

  return {
    show: (text) =>
      view.dispatch({
        changes: changeBetween(view.state, text),
        annotations: fromBoard.of(true),
        effects: marks.reconfigure([]),
      }),
    underline(problem) {
      const { doc } = view.state;
      const line = problem && doc.line(Math.min(problem.line, doc.lines));
      const ranges = line ? [PROBLEM_LINE.range(line.from)] : [];
      if (line && line.length > 0) {
        const from = Math.min(line.from + problem.column - 1, line.to - 1);
        ranges.push(UNDERLINE.range(from, Math.min(line.to, from + Math.max(1, problem.length))));
      }
      view.dispatch({
        effects: marks.reconfigure(EditorView.decorations.of(Decoration.set(ranges))),
      });
    },
    destroy: () => view.destroy(),
  };
}

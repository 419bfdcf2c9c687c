// The code editor, which is fetched when it is first opened.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { HighlightStyle, bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorState } from "@codemirror/state";
import { Decoration, EditorView, highlightActiveLine, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { tags } from "@lezer/highlight";

/** The colours come from style.css, which knows the theme. */
const HIGHLIGHTS = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], color: "var(--keyword)" },
  { tag: [tags.function(tags.definition(tags.variableName)), tags.number, tags.string], color: "var(--literal)" },
  { tag: tags.comment, color: "var(--remark)" },
]);
const THEME = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { font: "inherit", scrollbarWidth: "thin" },
  ".cm-content": { caretColor: "currentColor" },
  ".cm-gutters": { background: "var(--paper)", border: "none", color: "var(--remark)" },
  ".cm-activeLine": { background: "color-mix(in srgb, currentColor 7%, transparent)" },
  ".cm-placeholder": { color: "var(--remark)", whiteSpace: "normal" },
});

/** The rest of a wrapped line hangs under its start, so that it is not taken for a statement further out. */
const HANGING_LINES = EditorView.decorations.compute(["doc"], ({ doc }) => {
  const lines = Array.from({ length: doc.lines }, (_, at) => doc.line(at + 1));
  return Decoration.set(lines.map(({ from, text }) => {
    const indent = Math.min(Math.max(text.search(/[^ ]/), 0) + 2, 14);
    return Decoration.line({ attributes: { style: `padding-left: calc(6px + ${indent}ch); text-indent: -${indent}ch` } }).range(from);
  }));
});

/**
 * @param {EditorOptions} options
 * @returns {CodeEditor}
 */
export function createEditor({ host, label, hint, text, mostCharacters, report, onEscape }) {
  // In a shadow root its styles are no inline sheet, which a strict host would forbid.
  const root = host.attachShadow({ mode: "open" });
  const run = () => {
    report("entered");
    return true;
  };
  const view = new EditorView({
    root,
    parent: root,
    doc: text,
    extensions: [
      [python(), indentUnit.of("    "), indentOnInput(), bracketMatching(), syntaxHighlighting(HIGHLIGHTS)],
      [THEME, EditorView.lineWrapping, HANGING_LINES, lineNumbers(), highlightActiveLine(), placeholder(hint), history()],
      keymap.of([{ key: "Mod-Enter", run }, indentWithTab, ...defaultKeymap.filter(({ key }) => key !== "Escape"), ...historyKeymap]),
      EditorView.contentAttributes.of({ "aria-label": label }),
      EditorState.changeFilter.of(({ newDoc }) => {
        if (newDoc.length > mostCharacters) report("refused");
        return newDoc.length <= mostCharacters;
      }),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && report({ edited: state.doc.toString() })),
      EditorView.domEventHandlers({
        focus: () => report("focused"),
        keydown: (event) => void (event.key === "Escape" && onEscape(event)),
        // A dropped file is the page's to open.
        drop: (event) => Boolean(event.dataTransfer?.files.length),
      }),
    ],
  });
  return {
    text: () => view.state.doc.toString(),
    setText: (insert) => view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } }),
    focus: () => view.focus(),
  };
}

// The code editor, which is fetched when it is first opened.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { HighlightStyle, bracketMatching, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, Transaction } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  highlightActiveLine,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";

/** The colours come from style.css, which knows the theme. */
const HIGHLIGHTS = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], color: "var(--keyword)" },
  {
    tag: [tags.function(tags.definition(tags.variableName)), tags.number, tags.string],
    color: "var(--literal)",
  },
  { tag: tags.comment, color: "var(--comment)" },
]);
const THEME = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { font: "inherit", scrollbarWidth: "thin" },
  ".cm-content": { caretColor: "currentColor" },
  ".cm-gutters": { background: "var(--gutter)", border: "none", color: "var(--comment)" },
  ".cm-activeLine": { background: "color-mix(in srgb, currentColor 7%, transparent)" },
  ".cm-suspect": {
    background: "color-mix(in srgb, var(--suspect) 12%, transparent)",
    boxShadow: "inset 0 0 0 1.5px var(--suspect)",
    borderRadius: "4px",
  },
  ".cm-placeholder": { color: "var(--comment)", whiteSpace: "normal" },
});

/**
 * @param {HTMLElement} element
 * @param {PageField} field
 * @param {EditorListeners} listeners
 * @returns {Editor}
 */
export function createCodeEditor(element, field, listeners) {
  // In a shadow root its styles are no inline sheet, which a strict host would forbid.
  const root = element.attachShadow({ mode: "open" });
  const indentSetting = new Compartment();
  const markSetting = new Compartment();
  let markedLines = "";
  const view = new EditorView({
    root,
    parent: root,
    doc: field.text,
    extensions: [
      pythonLanguage,
      indentSetting.of([]),
      markSetting.of([]),
      bracketMatching(),
      syntaxHighlighting(HIGHLIGHTS),
      THEME,
      lineNumbers(),
      highlightActiveLine(),
      placeholder(field.hint),
      history(),
      EditorView.contentAttributes.of({ "aria-label": field.label }),
      keyBindings(listeners),
      lengthLimit(field.maxCharacters, listeners),
      eventHandlers(listeners),
    ],
  });
  return {
    element,
    text: () => view.state.doc.toString(),
    setText(text) {
      const changes = { from: 0, to: view.state.doc.length, insert: text };
      const annotations = [Transaction.remote.of(true), Transaction.addToHistory.of(false)];
      view.dispatch({ changes, annotations });
    },
    setIndent(indent) {
      // CodeMirror refuses a unit that mixes tabs and spaces.
      const unit = indent.includes("\t") ? "\t" : indent;
      if (unit === view.state.facet(indentUnit)) return;
      view.dispatch({ effects: indentSetting.reconfigure(indentUnit.of(unit)) });
    },
    markLines(numbers) {
      if (String(numbers) === markedLines) return;
      markedLines = String(numbers);
      view.dispatch({ effects: markSetting.reconfigure(suspectMarks(numbers)) });
    },
    goToLine(number) {
      const line = view.state.doc.line(Math.min(number, view.state.doc.lines));
      const anchor = line.from + indentationOf(line.text).length;
      view.dispatch({
        selection: { anchor },
        effects: EditorView.scrollIntoView(line.from, { y: "center" }),
      });
    },
    focus: () => view.focus(),
  };
}

/** @param {number[]} numbers */
function suspectMarks(numbers) {
  const mark = Decoration.line({ class: "cm-suspect" });
  return EditorView.decorations.compute(["doc"], ({ doc }) => {
    const starts = numbers.filter((number) => number <= doc.lines).map((number) => doc.line(number).from);
    const marks = starts.map((start) => mark.range(start));
    return Decoration.set(marks, true);
  });
}

/** @param {EditorListeners} listeners */
function keyBindings({ onChange }) {
  function submit() {
    onChange("entered");
    return true;
  }
  return keymap.of([
    { key: "Mod-Enter", run: submit },
    { key: "Enter", run: breakLine, shift: breakLine },
    indentWithTab,
    ...defaultKeymap.filter(({ key }) => key !== "Escape"),
    ...historyKeymap,
  ]);
}

/**
 * @param {number} maxCharacters
 * @param {EditorListeners} listeners
 */
function lengthLimit(maxCharacters, { onChange }) {
  return EditorState.changeFilter.of(({ newDoc }) => {
    const fits = newDoc.length <= maxCharacters;
    if (!fits) onChange("refused");
    return fits;
  });
}

/** @param {EditorListeners} listeners */
function eventHandlers({ onChange, onLeaveKey }) {
  /** @param {Transaction} transaction `setText` marks its own as remote. */
  const isUserEdit = (transaction) => transaction.docChanged && !transaction.annotation(Transaction.remote);
  return [
    EditorView.updateListener.of(({ transactions, state }) => {
      if (transactions.some(isUserEdit)) onChange({ edited: state.doc.toString() });
    }),
    EditorView.domEventHandlers({
      focus: () => onChange("focused"),
      keydown(event) {
        if (event.key === "Escape" && !event.isComposing) onLeaveKey(event);
      },
      // Answering true keeps CodeMirror from inserting a dropped file, which the page opens.
      drop: (event) => Boolean(event.dataTransfer?.files.length),
    }),
  ];
}

/** @param {string} line */
function indentationOf(line) {
  return line.slice(0, line.search(/[^ \t]|$/));
}

/**
 * Goes on with the program's own indentation, as `line_break` in `indentation.rs` does.
 * @param {EditorView} view
 */
function breakLine({ state, dispatch }) {
  const { from, to } = state.selection.main;
  const beforeCursor = state.sliceDoc(state.doc.lineAt(from).from, from);
  const opensBlock = /[:{]\s*$/.test(beforeCursor) && !beforeCursor.trimStart().startsWith("#");
  let indentation = indentationOf(beforeCursor);
  const endsBlock =
    /^\s*(return|break|continue|pass)(\s|$)/.test(beforeCursor) && !/[;([{,\\]\s*$/.test(beforeCursor);
  const unit = state.facet(indentUnit);
  if (endsBlock && indentation.endsWith(unit)) {
    indentation = indentation.slice(0, -unit.length);
  } else if (opensBlock) {
    const laterLines = state.sliceDoc(to).split("\n").slice(1);
    const nextIndentation = indentationOf(laterLines.find((line) => line.trim()) ?? "");
    const hasBody = nextIndentation.length > indentation.length;
    indentation = hasBody ? nextIndentation : indentation + unit;
  }
  const change = state.replaceSelection(`\n${indentation}`);
  dispatch(state.update(change, { scrollIntoView: true, userEvent: "input" }));
  return true;
}

// The app's text fields, as real ones over the canvas. Only these bring up a phone's keyboard and its Paste menu.

import { sendToApp } from "./app-connection.js";
import { canvas, fieldLayer, focusCanvas, folders } from "./elements.js";
import { createPlainEditor } from "./plain-editor.js";

/**
 * @typedef {object} ShownField
 * @property {PageField} field As the app last described it.
 * @property {Editor} editor
 * @property {string[]} recentTexts The app's latest text, and then those typed since.
 * @property {boolean} isEdited
 */

/** @type {Map<string, ShownField>} */
const shownByLabel = new Map();

/** @param {string} label */
export function fieldId(label) {
  return `field-${label.replaceAll(" ", "-")}`;
}

/** @returns {WorkEdit | undefined} The open field's text, if the user has typed in it. */
export function openWorkEdit() {
  const shown = [...shownByLabel.values()].find(({ field, isEdited }) => field.work && isEdited);
  return shown?.field.work ? { work: shown.field.work, text: shown.editor.text() } : undefined;
}

/**
 * Makes the page's fields match the app's.
 * @param {Claims} claims
 */
export function updateFields({ fields, isDark }) {
  const wasTyping = fieldLayer.contains(document.activeElement);
  fieldLayer.classList.toggle("dark", isDark);
  for (const [label, { editor }] of shownByLabel) {
    if (fields.some((field) => field.label === label)) continue;
    shownByLabel.delete(label);
    editor.element.remove();
  }
  for (const field of fields) {
    const shown = shownByLabel.get(field.label);
    if (shown) updateField(shown, field);
    else addField(field);
  }
  if (wasTyping && !fieldLayer.contains(document.activeElement)) focusCanvas();
}

/** @param {PageField} field */
function addField(field) {
  const editor = createPlainEditor(field, listenersFor(field.label));
  const shown = { field, editor, recentTexts: [field.text], isEdited: false };
  shownByLabel.set(field.label, shown);
  editor.element.id = fieldId(field.label);
  fieldLayer.append(editor.element);
  position(editor.element, field);
  editor.setText(field.text);
  if (field.code) {
    editor.goToLine(field.code.firstLine ?? 1);
    switchToCodeEditor(shown);
  }
  if (field.hasFocus) editor.focus();
}

/**
 * @param {ShownField} shown
 * @param {PageField} field
 */
function updateField(shown, field) {
  const gainsFocus = field.hasFocus && !shown.field.hasFocus;
  shown.field = field;
  position(shown.editor.element, field);
  updateText(shown, field.text);
  if (field.code) {
    shown.editor.setIndent(field.code.indent);
    shown.editor.markLines?.(field.code.markedLines);
  }
  if (gainsFocus) shown.editor.focus();
}

/**
 * The app's text lags behind a quick typist's, and must not undo the latest keys.
 * @param {ShownField} shown
 * @param {string} text
 */
function updateText(shown, text) {
  const index = shown.recentTexts.indexOf(text);
  if (index >= 0) {
    shown.recentTexts = shown.recentTexts.slice(index);
    return;
  }
  shown.recentTexts = [text];
  if (shown.editor.text() !== text) shown.editor.setText(text);
}

/**
 * Fetches the code editor, and puts it in the plain one's place. If it cannot be fetched, the plain one stays.
 * @param {ShownField} shown
 */
async function switchToCodeEditor(shown) {
  const address = new URL(`${folders.editor}/editor.js`, location.href).href;
  /** @type {typeof import("./editor/editor.js") | undefined} */
  const module = await import(address).catch(() => undefined);
  const { field, editor: plainEditor } = shown;
  if (!module || !field.code || !plainEditor.element.isConnected) return;
  const hadFocus = document.activeElement === plainEditor.element;
  const container = document.createElement("div");
  container.id = fieldId(field.label);
  container.className = "editor";
  position(container, field);
  plainEditor.element.replaceWith(container);
  const typedField = { ...field, text: plainEditor.text() };
  shown.editor = module.createCodeEditor(container, typedField, listenersFor(field.label));
  shown.editor.setIndent(field.code.indent);
  shown.editor.markLines?.(field.code.markedLines);
  shown.editor.goToLine(field.code.firstLine ?? 1);
  if (hadFocus) shown.editor.focus();
}

/**
 * @param {string} label
 * @returns {EditorListeners}
 */
function listenersFor(label) {
  return {
    onChange(change) {
      const shown = shownByLabel.get(label);
      if (shown && typeof change === "object") {
        shown.recentTexts.push(change.edited);
        shown.isEdited = true;
      }
      sendToApp({ field: { label, change } });
    },
    // The app knows which control comes next, and what there is to close.
    onLeaveKey(event) {
      event.preventDefault();
      focusCanvas();
      canvas.dispatchEvent(new KeyboardEvent("keydown", event));
    },
  };
}

/** @param {number} share */
function percent(share) {
  return `${100 * share}%`;
}

/**
 * @param {HTMLElement} target
 * @param {PageField} field
 */
function position({ style }, { area, visibleArea, fontSize }) {
  const [left, top, right, bottom] = area;
  const [, visibleTop, , visibleBottom] = visibleArea;
  const height = bottom - top;
  style.left = percent(left);
  style.top = percent(top);
  style.width = percent(right - left);
  style.height = percent(height);
  const hiddenAbove = Math.max(0, visibleTop - top) / height;
  const hiddenBelow = Math.max(0, bottom - visibleBottom) / height;
  style.clipPath = `inset(${percent(hiddenAbove)} 0 ${percent(hiddenBelow)})`;
  style.setProperty("--font-size", `${fontSize * innerHeight}px`);
}

// An `<input>` or a `<textarea>`, with the same interface as the code editor.

const INPUT_METHOD_KEY_CODE = 229;

/**
 * @param {PageField} field
 * @param {EditorListeners} listeners
 * @returns {Editor}
 */
export function createPlainEditor(field, { onChange, onLeaveKey }) {
  const input = createInput(field);

  /**
   * Refuses a long text whole, where the browser would keep its start.
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  function refuseIfTooLong(event, data) {
    const selectedLength = (input.selectionEnd ?? 0) - (input.selectionStart ?? 0);
    const addedLength = data?.getData("text/plain").length ?? 0;
    const newLength = input.value.length - selectedLength + addedLength;
    if (field.isReadOnly || newLength <= field.maxCharacters) return;
    event.preventDefault();
    onChange("refused");
  }

  /** @type {HTMLElement} */
  const element = input;
  element.addEventListener("paste", (event) => refuseIfTooLong(event, event.clipboardData));
  element.addEventListener("drop", (event) => refuseIfTooLong(event, event.dataTransfer));
  element.addEventListener("input", () => onChange({ edited: input.value }));
  element.addEventListener("focus", () => {
    if (field.isReadOnly) input.select();
    onChange("focused");
  });
  element.addEventListener("keydown", (event) => {
    // Safari ends an input method's composition before it reports the key that did so.
    if (event.isComposing || event.keyCode === INPUT_METHOD_KEY_CODE) return;
    const enterSubmits = field.code ? event.ctrlKey || event.metaKey : !field.isMultiline;
    if (event.key === "Enter" && enterSubmits) onChange("entered");
    if (event.key === "Tab" || event.key === "Escape") onLeaveKey(event);
  });

  return {
    element,
    text: () => input.value,
    setText(text) {
      input.value = text;
    },
    // It does not indent.
    setIndent() {},
    goToLine: (number) => goToLine(input, number),
    focus: () => input.focus({ preventScroll: true }),
  };
}

/** @param {PageField} field */
function createInput(field) {
  const input = document.createElement(field.isMultiline ? "textarea" : "input");
  input.placeholder = field.hint;
  input.readOnly = field.isReadOnly;
  input.maxLength = field.maxCharacters;
  input.spellcheck = false;
  input.tabIndex = -1;
  input.setAttribute("aria-label", field.label);
  for (const name of ["autocapitalize", "autocomplete", "autocorrect"]) input.setAttribute(name, "off");
  if (field.code) input.setAttribute("wrap", "off");
  return input;
}

/**
 * Puts the cursor at the start of a line, and scrolls that to the middle.
 * @param {HTMLInputElement | HTMLTextAreaElement} input
 * @param {number} number From 1.
 */
function goToLine(input, number) {
  const lines = input.value.split("\n");
  const linesBefore = lines.slice(0, number - 1);
  const start = linesBefore.reduce((sum, line) => sum + line.length + 1, 0);
  input.setSelectionRange(start, start);
  input.scrollTop = (input.scrollHeight * number) / lines.length - input.clientHeight / 2;
}

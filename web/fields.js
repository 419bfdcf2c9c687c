// The app's text fields, as real ones over the canvas. Only these bring up a phone's keyboard and its Paste menu.

/* global element */
/* exported createFields */

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Tell} tell
 * @returns {(claims: Claims) => void} Makes the page's fields match the app's.
 */
function createFields(canvas, tell) {
  const layer = element("fields", HTMLElement);
  /** @type {Map<string, {input: HTMLInputElement | HTMLTextAreaElement, hadFocus: boolean}>} */
  const shown = new Map();

  /** @param {PageField} field */
  function create({ label, hint, isMultiline, isReadOnly, mostCharacters }) {
    /** @type {HTMLElement & (HTMLInputElement | HTMLTextAreaElement)} */
    const input = document.createElement(isMultiline ? "textarea" : "input");
    Object.assign(input, { placeholder: hint, readOnly: isReadOnly, maxLength: mostCharacters, spellcheck: false, tabIndex: -1 });
    for (const name of ["autocapitalize", "autocomplete", "autocorrect"]) input.setAttribute(name, "off");
    input.setAttribute("aria-label", label);
    /** @param {FieldChange} change */
    const report = (change) => tell({ field: { label, change } });

    /**
     * Refuses a long text whole, where the browser would keep its start.
     * @param {Event} event
     * @param {DataTransfer | null} data
     */
    function refuseIfLong(event, data) {
      const kept = input.value.length - ((input.selectionEnd ?? 0) - (input.selectionStart ?? 0));
      if (isReadOnly || kept + (data?.getData("text/plain").length ?? 0) <= mostCharacters) return;
      event.preventDefault();
      report("refused");
    }

    /** @type {HTMLElement} */
    const target = input;
    target.addEventListener("paste", (event) => refuseIfLong(event, event.clipboardData));
    target.addEventListener("drop", (event) => refuseIfLong(event, event.dataTransfer));
    target.addEventListener("input", () => report({ edited: input.value }));
    target.addEventListener("focus", () => {
      if (isReadOnly) input.select();
      report("focused");
    });
    target.addEventListener("keydown", (event) => {
      if (event.isComposing) return;
      if (event.key === "Enter" && !isMultiline) report("entered");
      if (event.key !== "Tab" && event.key !== "Escape") return;
      // The app knows which control comes next, and what there is to close.
      event.preventDefault();
      canvas.focus({ preventScroll: true });
      canvas.dispatchEvent(new KeyboardEvent("keydown", event));
    });
    return { input: layer.appendChild(input), hadFocus: false };
  }

  /**
   * @param {HTMLElement} input
   * @param {PageField} field
   */
  function place(input, { area: [left, top, right, bottom], visibleArea, fontSize }) {
    /** @param {number} share */
    const percent = (share) => `${100 * share}%`;
    const [width, height] = [right - left, bottom - top];
    const [hiddenAbove, hiddenBelow] = [visibleArea[1] - top, bottom - visibleArea[3]].map((gap) => percent(Math.max(0, gap / height)));
    Object.assign(input.style, { left: percent(left), top: percent(top), width: percent(width), height: percent(height) });
    input.style.clipPath = `inset(${hiddenAbove} 0 ${hiddenBelow})`;
    input.style.setProperty("--size", `${fontSize * innerHeight}px`);
  }

  return ({ fields, isDark }) => {
    const wasTyping = layer.contains(document.activeElement);
    layer.classList.toggle("dark", isDark);
    for (const [label, { input }] of shown) {
      if (!fields.some((field) => field.label === label) && shown.delete(label)) input.remove();
    }
    for (const field of fields) {
      const entry = shown.get(field.label) ?? create(field);
      place(entry.input, field);
      if (entry.input.value !== field.text) entry.input.value = field.text;
      if (field.hasFocus && !entry.hadFocus) entry.input.focus({ preventScroll: true });
      shown.set(field.label, { input: entry.input, hadFocus: field.hasFocus });
    }
    if (wasTyping && !layer.contains(document.activeElement)) canvas.focus({ preventScroll: true });
  };
}

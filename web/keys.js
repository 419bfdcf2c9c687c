// Decides, key by key, what is the app's and what is the browser's.

/* global element, pasteOf */
/* exported routeKeys */

/**
 * @param {HTMLCanvasElement} canvas
 * @param {() => Claims} claims
 * @param {Tell} tell
 */
function routeKeys(canvas, claims, tell) {
  const SCROLL_KEYS = [" ", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "PageUp", "PageDown", "Home", "End"];
  const MODIFIERS = ["Shift", "Control", "Alt", "Meta"];
  const catcher = element("paste-catcher", HTMLTextAreaElement);

  /**
   * The app follows the modifiers by their own presses, and misses those made while the canvas lacks the focus. So it
   * hears of them only from here, afresh with each key.
   * @param {KeyboardEvent} event
   */
  function repeatModifiers(event) {
    for (const key of MODIFIERS) {
      canvas.dispatchEvent(new KeyboardEvent(event.getModifierState(key) ? "keydown" : "keyup", { key, code: `${key}Left` }));
    }
  }

  /** @param {KeyboardEvent} event */
  function routeKey(event) {
    // The events made here do not bubble.
    if (event.target !== canvas || !event.bubbles) return;
    repeatModifiers(event);
    if (MODIFIERS.includes(event.key)) return event.stopPropagation();
    if (event.type === "keyup") return;
    const isChord = event.ctrlKey || event.metaKey;
    if (event.key === "Tab" && !(event.shiftKey ? claims().keepsShiftTab : claims().keepsTab)) {
      event.stopPropagation();
      tell("focusLeft");
    } else if (isChord && (event.key.toLowerCase() === "v" || event.code === "KeyV")) {
      // Safari pastes only into something editable.
      catcher.focus({ preventScroll: true });
      setTimeout(returnFocus, 100);
    } else if (isChord ? /^[azy]$/i.test(event.key) : !event.altKey && ["Tab", "/", "'", ...SCROLL_KEYS].includes(event.key)) {
      event.preventDefault();
    }
  }

  function returnFocus() {
    if (document.activeElement === catcher) canvas.focus({ preventScroll: true });
  }

  // In the capture phase, to come before the app's own listeners on the canvas.
  addEventListener("keydown", routeKey, true);
  addEventListener("keyup", routeKey, true);

  document.addEventListener("paste", (event) => {
    if (event.target instanceof Element && event.target.closest("dialog, #fields")) return;
    event.preventDefault();
    returnFocus();
    tell(pasteOf(event.clipboardData?.getData("text/plain") ?? ""));
  });
}

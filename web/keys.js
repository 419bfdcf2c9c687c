// Decides, key by key, what is the app's and what is the browser's.

/* global element, isEmbedded, pasteOf */
/* exported routeKeys */

/**
 * @param {HTMLCanvasElement} canvas
 * @param {() => Claims} claims
 * @param {Tell} tell
 */
function routeKeys(canvas, claims, tell) {
  const SCROLL_KEYS = [" ", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "PageUp", "PageDown", "Home", "End"];
  const MODIFIERS = ["Shift", "Control", "Alt", "Meta"];
  const [stage, catcher] = [element("stage", HTMLElement), element("paste-catcher", HTMLTextAreaElement)];
  /** @type {HTMLElement} */
  let beforePaste = canvas;

  /**
   * The engine listens only on the canvas, and the focus may be on an element of the mirror.
   * @param {KeyboardEvent} event
   */
  function passOn({ target, type, key, code, location, repeat, ctrlKey, shiftKey, altKey, metaKey }) {
    if (target !== canvas) canvas.dispatchEvent(new KeyboardEvent(type, { key, code, location, repeat, ctrlKey, shiftKey, altKey, metaKey }));
  }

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
    if (!(event.target instanceof HTMLElement && stage.contains(event.target)) || !event.bubbles) return;
    repeatModifiers(event);
    if (MODIFIERS.includes(event.key)) return event.stopPropagation();
    // A frame's own focus does not scroll its page to it, since nothing in it can scroll.
    if (event.type === "keyup" && event.key === "Tab" && isEmbedded) document.documentElement.scrollIntoView({ block: "nearest" });
    if (event.type === "keyup") return passOn(event);
    const isChord = event.ctrlKey || event.metaKey;
    if (event.key === "Tab" && !(event.shiftKey ? claims().keepsShiftTab : claims().keepsTab)) {
      event.stopPropagation();
      // The browser goes on from the canvas, which is the page's one stop.
      canvas.focus({ preventScroll: true });
      return tell("focusLeft");
    }
    passOn(event);
    if (isChord && (event.key.toLowerCase() === "v" || event.code === "KeyV")) {
      // Safari pastes only into something editable.
      beforePaste = event.target;
      catcher.focus({ preventScroll: true });
      setTimeout(returnFocus, 100);
    } else if (isChord ? /^[azy]$/i.test(event.key) : !event.altKey && ["Tab", "/", "'", ...SCROLL_KEYS].includes(event.key)) {
      event.preventDefault();
    }
  }

  function returnFocus() {
    if (document.activeElement === catcher) (beforePaste.isConnected ? beforePaste : canvas).focus({ preventScroll: true });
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

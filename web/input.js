// Decides, event by event, what is the app's and what is the browser's.

/**
 * @typedef {object} Claims What the app has a use for at present.
 * @property {boolean} isTyping
 * @property {boolean} keepsTab
 * @property {boolean} keepsShiftTab
 * @property {Float32Array} scrollingAreas Left, top, right and bottom of each, as shares of the window.
 */

/**
 * @param {HTMLCanvasElement} canvas
 * @param {HTMLTextAreaElement} keyboard A hidden field, which is the only way to bring up a phone's keyboard.
 * @param {(topic: string, text?: string) => void} tell
 * @returns {(claims: Claims) => void} Takes the app's claims after each frame.
 */
// eslint-disable-next-line no-unused-vars -- host.js calls it.
function routeInput(canvas, keyboard, tell) {
  const SCROLL_KEYS = [" ", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "PageUp", "PageDown", "Home", "End"];
  const isEmbedded = window.self !== window.top;
  /** @type {Claims} */
  let claims = { isTyping: false, keepsTab: true, keepsShiftTab: false, scrollingAreas: new Float32Array() };
  let usesTouch = false;

  /**
   * An embedded board scrolls its own lists only once it has been clicked, so that it never stops a page's scroll.
   * @param {{clientX: number, clientY: number}} point
   */
  function isOnScrollingArea({ clientX, clientY }) {
    const [x, y] = [clientX / innerWidth, clientY / innerHeight];
    for (let at = 0; at < claims.scrollingAreas.length && (!isEmbedded || document.hasFocus()); at += 4) {
      const [left, top, right, bottom] = claims.scrollingAreas.subarray(at, at + 4);
      if (left <= x && x <= right && top <= y && y <= bottom) return true;
    }
    return false;
  }

  /** @param {KeyboardEvent} event */
  function routeKey(event) {
    if (event.target !== canvas) return;
    const isChord = event.ctrlKey || event.metaKey;
    if (event.key === "Tab" && !(event.shiftKey ? claims.keepsShiftTab : claims.keepsTab)) {
      event.stopPropagation();
      tell("left");
    } else if (isChord ? /^[azy]$/i.test(event.key) : !event.altKey && ["Tab", "/", "'", ...SCROLL_KEYS].includes(event.key)) {
      event.preventDefault();
    }
  }

  /** @param {WheelEvent} event */
  function routeWheel(event) {
    // With Ctrl, the wheel is the browser's zoom.
    if (isOnScrollingArea(event) && !event.ctrlKey) event.preventDefault();
    else event.stopPropagation();
  }

  // In the capture phase, to come before the app's own listeners on the canvas.
  addEventListener("keydown", routeKey, true);
  addEventListener("wheel", routeWheel, { capture: true, passive: false });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("touchmove", (event) => isOnScrollingArea(event.touches[0]) && event.preventDefault(), { passive: false });
  canvas.addEventListener("pointerdown", (event) => (usesTouch = event.pointerType === "touch"));
  // An iPhone brings up its keyboard only from within a tap.
  canvas.addEventListener("click", () => (claims.isTyping && usesTouch ? keyboard : canvas).focus({ preventScroll: true }));

  document.addEventListener("paste", (event) => {
    if (event.target instanceof Element && event.target.closest("dialog")) return;
    event.preventDefault();
    tell("paste", event.clipboardData?.getData("text/plain"));
  });
  for (const topic of ["copy", "cut"]) {
    document.addEventListener(topic, () => document.activeElement === canvas && tell(topic));
  }

  // The hidden field always holds one space, so that there is something for Backspace to delete.
  let typed = (keyboard.value = " ");
  keyboard.addEventListener("input", (event) => {
    const [before, now] = [[...typed], [...keyboard.value]];
    const firstChange = before.findIndex((character, at) => character !== now[at]);
    const kept = firstChange < 0 ? before.length : firstChange;
    before.slice(kept).forEach(() => tell("key", "Backspace"));
    now.slice(kept).forEach((character) => (character === "\n" ? tell("key", "Enter") : tell("text", character)));
    if (!(event instanceof InputEvent && event.isComposing)) keyboard.value = " ";
    typed = keyboard.value;
  });

  return (next) => {
    if (usesTouch && next.isTyping !== claims.isTyping) (next.isTyping ? keyboard : canvas).focus({ preventScroll: true });
    claims = next;
  };
}

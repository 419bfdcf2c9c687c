// Decides which wheel turns and swipes are the app's. style.css does the rest, with touch-action.

/* global element, isEmbedded */
/* exported routeGestures */

/**
 * @param {HTMLCanvasElement} canvas
 * @param {() => Claims} claims
 * @param {Tell} tell
 */
function routeGestures(canvas, claims, tell) {
  const stage = element("stage", HTMLElement);

  /**
   * @param {Shares[]} areas
   * @param {{clientX: number, clientY: number}} point
   */
  function isOn(areas, { clientX, clientY }) {
    const [x, y] = [clientX / innerWidth, clientY / innerHeight];
    return areas.some(([left, top, right, bottom]) => left <= x && x <= right && top <= y && y <= bottom);
  }

  /**
   * An embedded board scrolls its own lists only once it has been clicked, so that it never stops a page's scroll.
   * @param {{clientX: number, clientY: number}} point
   */
  const scrollsAt = (point) => (!isEmbedded || document.hasFocus()) && isOn(claims().scrollingAreas, point);

  /** @param {WheelEvent} event */
  function routeWheel(event) {
    if (!(event.target instanceof Node && stage.contains(event.target)) || !event.bubbles) return;
    if (!event.ctrlKey && scrollsAt(event)) {
      const { clientX, clientY, deltaX, deltaY, deltaMode, shiftKey } = event;
      if (event.target !== canvas) canvas.dispatchEvent(new WheelEvent("wheel", { clientX, clientY, deltaX, deltaY, deltaMode, shiftKey }));
      return event.preventDefault();
    }
    event.stopPropagation();
    // A trackpad's pinch comes as the wheel with Ctrl, though no key is down. A real wheel's notch is far larger.
    if (event.ctrlKey && isOn(claims().zoomingAreas, event)) {
      event.preventDefault();
      tell({ zoom: Math.exp(-Math.max(-30, Math.min(event.deltaY, 30)) / 100) });
    }
  }

  // A swipe belongs to the place where it began, wherever it goes.
  let isAppsSwipe = false;
  /** @param {Event} event */
  const keepSwipe = (event) => isAppsSwipe && event.cancelable && event.preventDefault();
  stage.addEventListener("touchstart", ({ touches, target }) => {
    // A touch stays with its element even when that has left the mirror, as a list's row does.
    target?.addEventListener("touchmove", keepSwipe, { passive: false });
    isAppsSwipe = touches.length === 1 ? scrollsAt(touches[0]) : isOn(claims().zoomingAreas, touches[0]);
  }, { passive: true });
  stage.addEventListener("touchmove", keepSwipe, { passive: false });

  // In the capture phase, to come before the app's own listener on the canvas.
  addEventListener("wheel", routeWheel, { capture: true, passive: false });
  // The app hears of a cancelled finger by itself, but not of a cancelled pen.
  canvas.addEventListener("pointercancel", (event) => event.pointerType !== "touch" && tell("pointerCancelled"));
  stage.addEventListener("contextmenu", (event) => event.preventDefault());
}

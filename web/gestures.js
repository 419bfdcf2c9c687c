// Decides which wheel turns and swipes are the app's. style.css does the rest, with touch-action.

/* global isEmbedded */
/* exported routeGestures */

/**
 * @param {HTMLCanvasElement} canvas
 * @param {() => Claims} claims
 * @param {Tell} tell
 */
function routeGestures(canvas, claims, tell) {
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
    if (event.target !== canvas) return;
    if (!event.ctrlKey && scrollsAt(event)) return event.preventDefault();
    event.stopPropagation();
    // A trackpad's pinch comes as the wheel with Ctrl, though no key is down. A real wheel's notch is far larger.
    if (event.ctrlKey && isOn(claims().zoomingAreas, event)) {
      event.preventDefault();
      tell({ zoom: Math.exp(-Math.max(-30, Math.min(event.deltaY, 30)) / 100) });
    }
  }

  // A swipe belongs to the place where it began, wherever it goes.
  let isAppsSwipe = false;
  canvas.addEventListener("touchstart", ({ touches }) => {
    isAppsSwipe = touches.length === 1 ? scrollsAt(touches[0]) : isOn(claims().zoomingAreas, touches[0]);
  }, { passive: true });
  canvas.addEventListener("touchmove", (event) => isAppsSwipe && event.cancelable && event.preventDefault(), { passive: false });

  // In the capture phase, to come before the app's own listener on the canvas.
  addEventListener("wheel", routeWheel, { capture: true, passive: false });
  // The app hears of a cancelled finger by itself, but not of a cancelled pen.
  canvas.addEventListener("pointercancel", (event) => event.pointerType !== "touch" && tell("pointerCancelled"));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("click", () => canvas.focus({ preventScroll: true }));
}

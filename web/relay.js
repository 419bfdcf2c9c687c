// The mirror's elements take the pointer, so that a screen reader can find them by touch. This passes it on to the canvas,
// where the engine listens, and tells the app of the presses that come with no pointer.

/* global element */
/* exported relayPointer */

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Tell} tell
 * @param {() => void} onCopyPress Called within a press on a control that copies.
 */
function relayPointer(canvas, tell, onCopyPress) {
  /** A click that comes this soon after a release belongs to it. */
  const CLICK_MILLISECONDS = 600;
  const mirror = element("mirror", HTMLElement);
  /** @param {EventTarget | null} target */
  const mirrored = (target) => (target instanceof HTMLElement && mirror.contains(target) ? target : undefined);
  /** @param {EventTarget | null} target */
  const isOurs = (target) => target === canvas || mirrored(target) !== undefined;
  /** @param {MouseEvent} event */
  const underPointer = (event) => mirrored(document.elementFromPoint(event.clientX, event.clientY));
  /** @type {HTMLElement | undefined} */
  let pressed;
  let [isPretended, releasedAt] = [false, -Infinity];

  /** @param {PointerEvent} event */
  function passOn(event) {
    const { clientX, clientY, button, buttons, pointerId, pointerType, pressure, isPrimary, ctrlKey, shiftKey, altKey, metaKey } = event;
    const copy = new PointerEvent(event.type, { clientX, clientY, button, buttons, pointerId, pointerType, pressure, isPrimary, ctrlKey, shiftKey, altKey, metaKey });
    // The engine reads these, which Chromium divides by the screen's density in an event that a script has made.
    const { left, top, width } = canvas.getBoundingClientRect();
    const scale = canvas.clientWidth / width;
    Object.defineProperties(copy, { offsetX: { value: (clientX - left) * scale }, offsetY: { value: (clientY - top) * scale } });
    // The engine reads a move only from this list.
    copy.getCoalescedEvents = () => [copy];
    canvas.dispatchEvent(copy);
  }

  /**
   * In the capture phase, and only for what the browser has sent.
   * @template {keyof WindowEventMap} T
   * @param {T} type
   * @param {(event: WindowEventMap[T]) => void} listener
   */
  function listen(type, listener) {
    addEventListener(type, (event) => (event.isTrusted || event.target !== canvas) && isOurs(event.target) && listener(event), true);
  }

  listen("pointerdown", (event) => {
    pressed = mirrored(event.target);
    // A screen reader pretends to press, also on what is scrolled out of sight. A browser gives a finger to any element near it.
    isPretended = pressed !== undefined && event.pointerType !== "touch" && underPointer(event) !== pressed;
    if (pressed && !isPretended) passOn(event);
  });
  listen("pointerup", (event) => {
    if (isPretended) return;
    releasedAt = event.timeStamp;
    if (pressed?.dataset.copies && underPointer(event) === pressed) onCopyPress();
    if (event.target !== canvas) passOn(event);
  });
  for (const type of /** @type {const} */ (["pointermove", "pointercancel"])) listen(type, (event) => event.target !== canvas && passOn(event));

  // To the engine, the mirror and the canvas are one.
  for (const type of /** @type {const} */ (["pointerover", "pointerout"])) {
    listen(type, (event) => {
      if (isOurs(event.relatedTarget)) event.stopPropagation();
      else if (event.target !== canvas) passOn(event);
    });
  }
  for (const type of /** @type {const} */ (["focus", "blur"])) {
    listen(type, (event) => {
      if (isOurs(event.relatedTarget)) event.stopPropagation();
      else if (event.target !== canvas) canvas.dispatchEvent(new FocusEvent(type));
    });
  }
  new MutationObserver(() => (mirror.style.cursor = canvas.style.cursor)).observe(canvas, { attributeFilter: ["style"] });

  // A control that the pointer has pressed does not take the keys: Space still plays.
  mirror.addEventListener("mousedown", (event) => event.preventDefault());
  listen("pointerdown", (event) => !isPretended && event.pointerType === "mouse" && document.activeElement !== pressed && canvas.focus({ preventScroll: true }));
  listen("click", (event) => {
    const [target, isByPointer] = [mirrored(event.target), event.timeStamp - releasedAt < CLICK_MILLISECONDS];
    if (isByPointer && document.activeElement !== pressed) canvas.focus({ preventScroll: true });
    if (isByPointer || !target?.dataset.clicks) return;
    if (target.dataset.copies) onCopyPress();
    tell({ click: String(target.dataset.id) });
  });
  listen("keydown", (event) => [" ", "Enter"].includes(event.key) && mirrored(event.target)?.dataset.copies && onCopyPress());
}

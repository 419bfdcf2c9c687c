// The app's accessibility tree as real elements, unseen, over the canvas. src/app/platform/mirror.rs says what they are.

/* global element, fieldId, isEmbedded */
/* exported createMirror */

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Tell} tell
 * @returns {(changes: MirrorChanges) => void}
 */
function createMirror(canvas, tell) {
  const root = element("mirror", HTMLElement);
  const elements = new Map([["root", root]]);
  /** @type {string | null} */
  let appsFocus = null;
  let isFollowingApp = false;

  /** @param {string} id */
  function elementOf(id) {
    const found = elements.get(id) ?? document.createElement("div");
    elements.set(id, found);
    return found;
  }

  /** @param {MirrorElement} description */
  function update({ id, attributes, text, place: [left, top, width, height], children }) {
    const target = elementOf(id);
    if (target !== root) {
      const wanted = new Map([...attributes, ["data-id", id]]);
      const field = wanted.get("data-field");
      if (field) wanted.set("aria-owns", fieldId(field));
      // The app keeps the order of Tab, so the canvas is the page's only stop.
      if (wanted.has("data-focuses") || id === appsFocus) wanted.set("tabindex", "-1");
      for (const name of target.getAttributeNames()) if (name !== "style" && !wanted.has(name)) target.removeAttribute(name);
      for (const [name, value] of wanted) if (target.getAttribute(name) !== value) target.setAttribute(name, value);
      Object.assign(target.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
    }
    if (children.length === 0 ? target.textContent !== text : target.firstChild instanceof Text) target.textContent = text;
    // An element that is moved loses the focus, and a screen reader its place, so those in order stay.
    let next = target.firstChild;
    for (const child of children.map(elementOf)) {
      if (child === next) next = child.nextSibling;
      else target.insertBefore(child, next);
    }
  }

  /** @param {HTMLElement | undefined} target */
  function follow(target) {
    if (target?.dataset.field !== undefined) return;
    if (target) target.tabIndex = -1;
    isFollowingApp = true;
    (target ?? canvas).focus({ preventScroll: true });
    isFollowingApp = false;
  }

  root.addEventListener("focusin", ({ target }) => {
    if (!isFollowingApp && target instanceof HTMLElement && target.dataset.focuses) tell({ focus: String(target.dataset.id) });
  });

  return ({ changed, removed, focus }) => {
    const hasFocus = (root.contains(document.activeElement) || document.activeElement === canvas) && (!isEmbedded || document.hasFocus());
    for (const id of removed) {
      elements.get(id)?.remove();
      elements.delete(id);
    }
    changed.forEach(update);
    // A screen reader may have moved on since this tree was made, so the focus is set only when the app has moved it.
    if (hasFocus && (focus !== appsFocus || !root.contains(document.activeElement))) follow(elements.get(focus ?? ""));
    appsFocus = focus;
  };
}

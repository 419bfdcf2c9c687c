// The elements of index.html that several scripts use.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function element(id, type) {
  const found = document.getElementById(id);
  if (found instanceof type) return found;
  // Not translated: only a fault in index.html leads here.
  throw new Error(`The page has no #${id}.`);
}

export const isEmbedded = window.self !== window.top;
export const canvas = element("board", HTMLCanvasElement);
/** Holds the canvas and the mirror. */
export const stage = element("stage", HTMLElement);
/** The app's accessibility tree, as invisible elements over the canvas. */
export const mirror = element("mirror", HTMLElement);
export const fieldLayer = element("fields", HTMLElement);
/** What screen readers announce. Its `data-` attributes are documented in docs/web.md. */
export const status = element("status", HTMLElement);
/** The folders that build/main.js has made: `core`, `editor`, `fonts`, `locales`, `video` and `python`, which is empty if that is left out. */
export const folders = element("build", HTMLMetaElement).dataset;

export function focusCanvas() {
  canvas.focus({ preventScroll: true });
}

/**
 * @param {HTMLElement} target
 * @param {Iterable<number>} bounds Left, top, width and height, in CSS pixels.
 */
export function setBounds(target, [left, top, width, height]) {
  target.style.left = `${left}px`;
  target.style.top = `${top}px`;
  target.style.width = `${width}px`;
  target.style.height = `${height}px`;
}

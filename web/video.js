// Feeds a film's frames to the browser's video encoder, which is fetched only when it is needed. The app asks for the
// state in each of its frames.

import { folders } from "./elements.js";
import { message } from "./messages.js";

/**
 * @typedef {object} Encoding
 * @property {VideoFileEncoder} [encoder] It is absent while it loads.
 * @property {boolean} isBusy
 * @property {string} [failure]
 * @property {Uint8Array} [file]
 */

/** @type {Encoding | undefined} */
let current;

/** @type {VideoHost} */
export const video = {
  start(format, width, height, framesPerSecond, bitRate) {
    current = { isBusy: false };
    run(current, (encoding) => load(encoding, { format, width, height, framesPerSecond, bitRate }));
  },
  isBusy: () => current?.isBusy ?? false,
  failure: () => current?.failure,
  addFrame(pixels) {
    run(current, async ({ encoder }) => encoder?.addFrame(pixels));
  },
  finish() {
    if (current?.file) return current.file;
    run(current, async (encoding) => {
      encoding.file = await encoding.encoder?.finish();
    });
    return undefined;
  },
  cancel() {
    if (!current?.file) current?.encoder?.cancel();
    current = undefined;
  },
};

/**
 * Does one task of an encoding, which is busy until the task has ended.
 * @param {Encoding | undefined} encoding
 * @param {(encoding: Encoding) => Promise<unknown>} task
 */
async function run(encoding, task) {
  if (!encoding) return;
  encoding.isBusy = true;
  try {
    await task(encoding);
  } catch (error) {
    encoding.failure = message("page-video-failed", { cause: String(error) });
  }
  encoding.isBusy = false;
}

/**
 * @param {Encoding} encoding
 * @param {VideoSettings} settings
 */
async function load(encoding, settings) {
  const address = new URL(`${folders.video}/encoder.js`, location.href).href;
  /** @type {typeof import("./video/encoder.js") | undefined} */
  const module = await import(address).catch(() => undefined);
  encoding.encoder = await module?.createEncoder(settings);
  if (!module) encoding.failure = message("page-video-not-fetched");
  else if (!encoding.encoder) encoding.failure = message("page-video-unsupported");
  // The film may have been cancelled meanwhile.
  if (encoding !== current) encoding.encoder?.cancel();
}

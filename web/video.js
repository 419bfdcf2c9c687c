// Feeds a film's frames to the browser's video encoder, which is fetched only when it is needed. The app asks for the
// state in each of its frames.

import { folders } from "./elements.js";
import { message } from "./messages.js";

/**
 * @typedef {object} Encoding
 * @property {VideoFileEncoder} [encoder] It is absent while it loads.
 * @property {boolean} isBusy Whether it is loading or finishing.
 * @property {Promise<unknown>} lastTask
 * @property {number} waitingFrameCount
 * @property {string} [failure]
 * @property {Uint8Array} [file]
 */

/** Each holds several megabytes. */
const MAX_WAITING_FRAMES = 8;

/** @type {Encoding | undefined} */
let current;

/** @type {VideoHost} */
export const video = {
  start(format, width, height, framesPerSecond, bitRate) {
    const encoding = { isBusy: true, lastTask: Promise.resolve(), waitingFrameCount: 0 };
    current = encoding;
    enqueue(encoding, () => load(encoding, { format, width, height, framesPerSecond, bitRate })).then(() => {
      encoding.isBusy = false;
    });
  },
  isBusy: () => current !== undefined && (current.isBusy || current.waitingFrameCount >= MAX_WAITING_FRAMES),
  failure: () => current?.failure,
  addFrame(pixels) {
    const encoding = current;
    if (!encoding) return;
    // `pixels` is a view of the app's memory, which the next frame overwrites.
    const copy = pixels.slice();
    encoding.waitingFrameCount += 1;
    enqueue(encoding, async () => encoding.encoder?.addFrame(copy)).then(() => {
      encoding.waitingFrameCount -= 1;
    });
  },
  finish() {
    const encoding = current;
    if (!encoding || encoding.file) return encoding?.file;
    encoding.isBusy = true;
    enqueue(encoding, async () => {
      encoding.file = await encoding.encoder?.finish();
      encoding.isBusy = false;
    });
    return undefined;
  },
  cancel() {
    if (!current?.file) current?.encoder?.cancel();
    current = undefined;
  },
};

/**
 * Does a task after the encoding's earlier ones, unless one has failed.
 * @param {Encoding} encoding
 * @param {() => Promise<unknown>} task
 */
function enqueue(encoding, task) {
  encoding.lastTask = encoding.lastTask
    .then(() => (encoding.failure ? undefined : task()))
    .catch((error) => {
      encoding.failure = message("page-video-failed", { cause: String(error) });
      encoding.isBusy = false;
    });
  return encoding.lastTask;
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

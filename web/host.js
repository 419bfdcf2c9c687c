// `window.queensHost`: the functions that the app calls. types.d.ts describes them.

import * as address from "./address.js";
import { connectApp, disconnectApp, sendToApp, setClaims } from "./app-connection.js";
import { canvasSize } from "./canvas.js";
import { copyText } from "./clipboard.js";
import { connectWorkers, startWorker } from "./core.js";
import * as cover from "./cover.js";
import { readDroppedLog, stopReadingLog } from "./dropped-log.js";
import { element, fieldLayer, stage, status } from "./elements.js";
import { updateFields } from "./fields.js";
import { chooseFile, saveFile } from "./files.js";
import { loadFontsFor, takeFont } from "./fonts.js";
import { handOverIfReady, linkForApp, restoreFocusedButton } from "./handover.js";
import { browserLanguage, setLanguage } from "./language.js";
import { message } from "./messages.js";
import { updateMirror } from "./mirror.js";
import { runScript, stopScript } from "./script-runner.js";
import { loadHistory, loadPreferences, storeHistory, storePreferences } from "./storage.js";
import { video } from "./video.js";

/** Where screen readers hear the app's notices. */
const newsRegion = element("news", HTMLElement);

/** @type {QueensHost} */
export const host = {
  address: linkForApp,
  browserLanguage,
  canvasSize,
  chooseFile,
  claim,
  connect,
  connectWorkers,
  copy,
  download: saveFile,
  fail: cover.showCrash,
  keptWork: address.keptWork,
  loadFonts(characters) {
    loadFontsFor(characters).then(() => sendToApp({ fontsLoaded: characters }));
  },
  loadHistory,
  loadPreferences,
  readDroppedLog() {
    stopScript();
    readDroppedLog();
  },
  reflect,
  report,
  runScript,
  setFullScreen,
  setLanguage,
  setLink: address.setLink,
  startWorker,
  stopRunning() {
    stopScript();
    stopReadingLog();
  },
  storeHistory,
  storePreferences,
  takeFont,
  video,
};

export function stopApp() {
  stage.inert = true;
  fieldLayer.hidden = true;
  sendToApp("stop");
  disconnectApp();
}

/** @type {QueensHost["connect"]} */
function connect(listener) {
  connectApp(listener);
  watchMedia("(prefers-color-scheme: light)", (prefersLight) => sendToApp({ prefersLight }));
  watchMedia("(prefers-reduced-motion: reduce)", (reducesMotion) => sendToApp({ reducesMotion }));
  watchMedia("(pointer: coarse)", (isTouch) => sendToApp({ isTouch }));
  document.addEventListener("fullscreenchange", () => {
    sendToApp({ isFullScreen: document.fullscreenElement !== null });
  });
  document.addEventListener("visibilitychange", () => sendToApp("visibilityChanged"));
  address.onNewLink((link) => sendToApp({ link }));
  const lastEdit = address.editBeforeReload();
  if (lastEdit) sendToApp({ lastEdit });
  if (cover.hasFailed()) sendToApp("stop");
}

/**
 * @param {string} query
 * @param {(matches: boolean) => void} listener Called now, and on every change.
 */
function watchMedia(query, listener) {
  const media = matchMedia(query);
  media.addEventListener("change", () => listener(media.matches));
  listener(media.matches);
}

/** @type {QueensHost["claim"]} */
function claim(json) {
  /** @type {Claims} */
  const claims = JSON.parse(json);
  setClaims(claims);
  // Moving the focus calls the app, which is still in its frame.
  queueMicrotask(() => updateFields(claims));
}

/** @type {QueensHost["reflect"]} */
function reflect(json) {
  // Moving the focus calls the app, which is still in its frame.
  queueMicrotask(() => {
    updateMirror(JSON.parse(json));
    restoreFocusedButton();
  });
}

/** @type {QueensHost["report"]} */
function report(state, step, routes, sentence, news) {
  if (cover.hasFailed()) return;
  if (cover.isShown()) handOverIfReady(state, BigInt(step));
  if (cover.isShown()) return;
  // A screen reader would repeat a text that is set again.
  if (newsRegion.textContent !== news) newsRegion.textContent = news;
  if (status.textContent !== sentence) status.textContent = sentence;
  Object.assign(status.dataset, { state, step, routes });
}

/**
 * @param {string} text
 * @param {string} notice What to show once it is copied.
 */
async function copy(text, notice) {
  if (await copyText(text)) sendToApp({ info: notice });
}

/** @param {boolean} isOn */
async function setFullScreen(isOn) {
  try {
    if (isOn) await document.documentElement.requestFullscreen();
    else if (document.fullscreenElement) await document.exitFullscreen();
  } catch {
    sendToApp({ info: message("page-full-screen-forbidden") });
  }
}

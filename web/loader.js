// Checks that the app can run here, then downloads and starts it.

import { sendWhenAppStarts } from "./app-connection.js";
import { hasWebGl2 } from "./canvas.js";
import { loadCore } from "./core.js";
import * as cover from "./cover.js";
import { element, stage } from "./elements.js";
import { initialLanguage, loadLanguage, loadMessages } from "./language.js";
import { message } from "./messages.js";
import { registerServiceWorker } from "./offline-files.js";
import * as preview from "./preview.js";
import { loadPreferences } from "./storage.js";

const STALL_MILLISECONDS = 15_000;
/** The app's size, for a server that compresses and so does not say how many bytes will come out. */
const ESTIMATED_BYTES = 13e6;
/** The header `\0asm` and version 1, which make a valid module. */
const EMPTY_MODULE = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0);

let stallTimer = 0;

export async function loadApp() {
  const obstacle = findObstacle();
  if (obstacle) {
    cover.showError(obstacle);
    return;
  }
  // The app's download waits for this small one, so that the board is there soon.
  const language = initialLanguage();
  await openPreview(language);
  const languageDownload = loadLanguage(language);
  if (!hasWebGl2) {
    explainMissingWebGl2();
    return;
  }
  const app = await downloadApp();
  if (!app) return;
  const languageEvent = await languageDownload;
  if (languageEvent) sendWhenAppStarts(languageEvent);
  cover.showProgress(1);
  registerServiceWorker();
  await app.start({ module_or_path: app.module });
}

/** Why the app cannot run here, if that can be told before any download. */
function findObstacle() {
  if (location.protocol === "file:") return message("page-needs-server");
  if (!window.WebAssembly) return message("page-needs-webassembly");
  try {
    new WebAssembly.Module(EMPTY_MODULE);
  } catch {
    return message("page-webassembly-forbidden");
  }
  const hasStyleSheet = getComputedStyle(stage).position === "fixed";
  return hasStyleSheet ? undefined : message("page-style-sheet-missing");
}

/** @param {string} language */
async function openPreview(language) {
  showProgress(0);
  // The bar stays at 0, since it measures the app, which is far larger.
  const [core, messages] = await Promise.all([
    loadCore((address) => downloadModule(address, () => showProgress(0))),
    loadMessages(language),
  ]);
  clearTimeout(stallTimer);
  const opened = core?.Preview.open(preview.currentLink(), loadPreferences(), language, messages);
  if (opened && !cover.hasFailed()) preview.open(opened);
}

function explainMissingWebGl2() {
  if (preview.isOpen()) {
    cover.showFinalNote(message("page-board-alone"));
    preview.makePermanent();
  } else {
    cover.showError(message("page-needs-webgl"));
  }
}

/** If the download fails, it shows the error and returns `undefined`. */
async function downloadApp() {
  const { js = "", wasm = "" } = element("app", HTMLMetaElement).dataset;
  showProgress(0);
  try {
    const [bindings, module] = await Promise.all([
      import(new URL(js, location.href).href),
      downloadModule(wasm, showProgress),
    ]);
    return { start: bindings.default, module };
  } catch (error) {
    cover.showError(message("page-download-failed", { cause: String(error) }));
    return undefined;
  } finally {
    clearTimeout(stallTimer);
  }
}

/**
 * Also says that the download has stalled, unless this is called again in time.
 * @param {number} share
 */
function showProgress(share) {
  cover.showProgress(share);
  clearTimeout(stallTimer);
  stallTimer = setTimeout(cover.showStall, STALL_MILLISECONDS);
}

/**
 * Compiles a module as it arrives.
 * @param {string} address
 * @param {(share: number) => void} onProgress
 */
async function downloadModule(address, onProgress) {
  const response = await fetch(address);
  if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}: ${address}`);
  const totalBytes = expectedBytes(response.headers);
  let receivedBytes = 0;
  const counter = new TransformStream({
    transform(chunk, output) {
      receivedBytes += chunk.length;
      onProgress(receivedBytes / totalBytes);
      output.enqueue(chunk);
    },
  });
  // The type is named here, since many servers do not know it.
  const headers = { "content-type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(response.body.pipeThrough(counter), { headers }));
}

/** @param {Headers} headers */
function expectedBytes(headers) {
  if (headers.has("content-encoding")) return ESTIMATED_BYTES;
  return Number(headers.get("content-length")) || ESTIMATED_BYTES;
}

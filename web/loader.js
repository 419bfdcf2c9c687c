// Checks that the app can run here, then downloads and starts it.

/* global cover, element, parts */

/** Why the app cannot run here, if that can be told before its download. */
function findObstacle() {
  if (location.protocol === "file:") {
    return "This page needs a web server. In its folder, run “python3 -m http.server”, then open http://localhost:8000.";
  }
  if (!window.WebAssembly) return "This page needs WebAssembly. Switch it on, or try another browser.";
  try {
    new WebAssembly.Module(Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0));
  } catch {
    return "This site forbids WebAssembly. Its owner can allow it by adding 'wasm-unsafe-eval' to script-src in the Content-Security-Policy.";
  }
    return undefined;
}

/**
 * Compiles a module as it arrives.
 * @param {string} address
 * @param {(share: number) => void} onProgress
 */
async function downloadModule(address, onProgress) {
  /** For a server that compresses, and so does not say how many bytes will come out. */
  const USUAL_BYTES = 13e6;
  const response = await fetch(address);
  if (!response.ok || !response.body) throw new Error(`${response.status} for ${address}`);
  const total = (!response.headers.has("content-encoding") && Number(response.headers.get("content-length"))) || USUAL_BYTES;
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, next) {
      onProgress((received += chunk.length) / total);
      next.enqueue(chunk);
    },
  });
  // The type is named here, since many servers do not know it.
  return WebAssembly.compileStreaming(new Response(response.body.pipeThrough(counter), { headers: { "content-type": "application/wasm" } }));
}

async function load() {
  const STALL_MILLISECONDS = 15_000;
  const { js = "", wasm = "" } = element("app", HTMLMetaElement).dataset;
  const obstacle = findObstacle();
  if (obstacle) return cover.showError(obstacle);
  if (getComputedStyle(element("stage", HTMLElement)).position !== "fixed") return cover.failToLoad("its style sheet is missing");

  let stall = 0;
  /** @param {number} share */
  function onProgress(share) {
    cover.showProgress(share);
    clearTimeout(stall);
    stall = setTimeout(cover.showStall, STALL_MILLISECONDS);
  }
  onProgress(0);
  // The small module has the connection to itself, so that the board is there soon.
  const { queensHost: host } = window;
  host.preview.open(await host.core.load((address) => downloadModule(address, () => onProgress(0))), host.address(), host.loadPreferences());
  if (host.textureLimit === 0) {
    const REMEDY = "Switch on hardware acceleration in the browser’s settings, or try another browser.";
    clearTimeout(stall);
    if (host.preview.stay(`This is the board alone, since the rest needs WebGL2. ${REMEDY}`)) return;
    return cover.showError(`This page needs WebGL2. ${REMEDY}`);
  }
  onProgress(0);
  const app = await Promise.all([import(new URL(js, location.href).href), downloadModule(wasm, onProgress)]).catch(cover.failToLoad);
  clearTimeout(stall);
  if (!app) return;
  cover.showProgress(1);
  keepForOffline();
  await app[0].default({ module_or_path: app[1] });
}

/** Plain HTTP, a sandbox and some private windows allow no service worker, and lose only this. */
async function keepForOffline() {
  try {
    if (parts.release) await navigator.serviceWorker.register("offline.js");
  } catch {
    // The page works all the same.
  }
}

if (!cover.hasFailed()) load().catch(cover.failToRun);

// The start of the page's script. build/main.js bundles it with all that it imports.

import * as address from "./address.js";
import { setUpCanvas } from "./canvas.js";
import * as cover from "./cover.js";
import { isEmbedded } from "./elements.js";
import { listenForFiles } from "./files.js";
import { routeGestures } from "./gestures.js";
import { host, stopApp } from "./host.js";
import { routeKeys } from "./keys.js";
import { initialLanguage } from "./language.js";
import { loadApp } from "./loader.js";
import { translateDocument } from "./messages.js";
import { reportMirrorFocus } from "./mirror.js";
import { routePointer } from "./pointer.js";

async function start() {
  translateDocument(initialLanguage());
  cover.setUp();
  // The failure may come from within the app, which cannot be called again until it returns.
  cover.onFailure(() => setTimeout(stopApp));
  document.documentElement.classList.toggle("embedded", isEmbedded);
  setUpCanvas();
  routeKeys();
  routeGestures();
  routePointer();
  reportMirrorFocus();
  listenForFiles();
  address.saveSessionOnLeaving();
  window.queensHost = host;
  await loadApp();
}

start().catch(cover.showCrash);

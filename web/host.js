// The page's side of src/app/platform/web.rs. It is inlined, so that it can explain why nothing else loads.

/* global routeInput */
function createHost() {
  const PREFERENCES_KEY = "queens.preferences";
  /** Browsers limit how often the address may change, and a screen reader needs time to speak. */
  const SETTLE_MILLISECONDS = 250;

  /**
   * @template {HTMLElement} T
   * @param {string} id
   * @param {new () => T} type
   * @returns {T}
   */
  function element(id, type) {
    const found = document.getElementById(id);
    if (found instanceof type) return found;
    throw new Error(`The page has no #${id}.`);
  }
  const canvas = element("board", HTMLCanvasElement);
  const status = element("status", HTMLElement);
  const cover = element("cover", HTMLElement);
  const progress = element("progress", HTMLProgressElement);
  const reload = element("reload", HTMLButtonElement);

  /** @type {((topic: string, text: string) => void) | undefined} */
  let listener;
  /** @type {(topic: string, text?: string) => void} */
  const tell = (topic, text = "") => (hasFailed() ? undefined : listener?.(topic, text));
  const hasFailed = () => status.dataset.state === "error";
  const takeClaims = routeInput(canvas, element("keyboard", HTMLTextAreaElement), tell);

  /**
   * The first message stays, since later ones only follow from it.
   * @param {string} message
   */
  function showError(message) {
    if (hasFailed()) return;
    status.dataset.state = "error";
    status.textContent = element("message", HTMLElement).textContent = message;
    [cover.hidden, progress.hidden, reload.hidden] = [false, true, false];
  }

  /** @param {unknown} error */
  function failToLoad(error) {
    showError(`The app could not be downloaded. Check the connection, then reload. (${error})`);
  }

  /** The longest side that a canvas can have here, or 0 without WebGL2. */
  function textureLimit() {
    const context = document.createElement("canvas").getContext("webgl2");
    const limit = context ? Number(context.getParameter(context.MAX_TEXTURE_SIZE)) : 0;
    context?.getExtension("WEBGL_lose_context")?.loseContext();
    return limit;
  }

  /**
   * A window with more pixels than the limit gets a smaller canvas, enlarged to fill it.
   * @param {number} limit
   */
  function keepWithin(limit) {
    const fit = () => {
      const enlargement = Math.max(1, (Math.max(innerWidth, innerHeight) * devicePixelRatio) / (limit - 8));
      element("stage", HTMLElement).style.setProperty("--enlargement", String(enlargement));
    };
    addEventListener("resize", fit);
    fit();
  }

  /**
   * Copies without the clipboard API, which plain HTTP lacks, or else leaves the text selected for the user.
   * @param {string} text
   */
  function copyBySelection(text) {
    const [dialog, field] = [element("manual-copy", HTMLDialogElement), element("text-to-copy", HTMLTextAreaElement)];
    field.value = text;
    dialog.showModal();
    field.select();
    const isCopied = document.execCommand("copy");
    if (isCopied) dialog.close();
    return isCopied;
  }

  let settling = 0;
  let settled = "";
  /**
   * @param {string} sentence
   * @param {string | undefined} query
   */
  function whenSettled(sentence, query) {
    if (settled === sentence + query) return;
    settled = sentence + query;
    clearTimeout(settling);
    settling = setTimeout(() => {
      if (query === undefined || hasFailed()) return;
      try {
        history.replaceState(null, "", location.pathname + query + location.hash);
      } catch {
        // A sandboxed frame may not change its address, and loses nothing by that.
      }
    }, SETTLE_MILLISECONDS);
    if (status.textContent !== sentence) status.textContent = sentence;
  }

  const limit = textureLimit();
  if (location.protocol === "file:") {
    showError("This page needs a web server. In its folder, run “python3 -m http.server”, then open http://localhost:8000.");
  } else if (limit === 0) {
    showError("This page needs WebGL2. Switch on hardware acceleration in the browser’s settings, or try another browser.");
  } else {
    keepWithin(limit);
  }
  reload.addEventListener("click", () => location.reload());
  canvas.addEventListener("webglcontextlost", () => showError("The browser has taken away the graphics context. Reload to carry on."));
  addEventListener("error", (event) => event.target instanceof HTMLElement && event.target.matches("script, link[rel=modulepreload]") && failToLoad("a script is missing"), true);

  return {
    failToLoad,

    /**
     * @param {number} bytes
     * @param {number} total
     */
    showProgress(bytes, total) {
      Object.assign(progress, { max: total, value: bytes });
    },

    /** @param {string} cause */
    fail: (cause) => showError(`Something went wrong, and the app has stopped. Reload to carry on. (${cause})`),

    address: () => location.href,

    /** @param {(topic: string, text: string) => void} appListener */
    connect(appListener) {
      listener = appListener;
      /** @type {[string, string, string, string][]} */
      const features = [
        ["theme", "(prefers-color-scheme: light)", "light", "dark"],
        ["reduced-motion", "(prefers-reduced-motion: reduce)", "true", "false"],
        ["touch", "(pointer: coarse)", "true", "false"],
      ];
      for (const [topic, feature, yes, no] of features) {
        const query = matchMedia(feature);
        const report = () => tell(topic, query.matches ? yes : no);
        query.addEventListener("change", report);
        report();
      }
      document.addEventListener("fullscreenchange", () => tell("full-screen", String(document.fullscreenElement !== null)));
      document.addEventListener("visibilitychange", () => tell("visible"));
    },

    loadPreferences() {
      try {
        return localStorage.getItem(PREFERENCES_KEY) ?? "";
      } catch {
        return "";
      }
    },

    /** @param {string} text */
    storePreferences(text) {
      try {
        localStorage.setItem(PREFERENCES_KEY, text);
      } catch {
        // A store that cannot be written only means defaults next time.
      }
    },

    /**
     * @param {string} text
     * @param {string} what
     */
    async copy(text, what) {
      let isCopied = true;
      try {
        await navigator.clipboard.writeText(text);
      } catch {
        isCopied = copyBySelection(text);
      }
      if (isCopied) tell("news", `copied ${what}`);
    },

    /**
     * @param {string} name
     * @param {Uint8Array<ArrayBuffer>} bytes
     */
    download(name, bytes) {
      const link = Object.assign(document.createElement("a"), { download: name, href: URL.createObjectURL(new Blob([bytes])) });
      link.click();
      setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    },

    /** @param {boolean} isOn */
    async setFullScreen(isOn) {
      try {
        if (isOn) await document.documentElement.requestFullscreen();
        else if (document.fullscreenElement) await document.exitFullscreen();
      } catch {
        tell("news", "the browser does not allow full screen here");
      }
    },

    /**
     * @param {string} state
     * @param {string} step
     * @param {string} routes
     * @param {string} sentence
     * @param {string | undefined} query Left out while the board is moving.
     */
    report(state, step, routes, sentence, query) {
      if (hasFailed()) return;
      if (!cover.hidden && window.self === window.top) canvas.focus();
      cover.hidden = true;
      whenSettled(query === undefined ? "Playing." : sentence, query);
      Object.assign(status.dataset, { state, step, routes });
    },

    /**
     * @param {boolean} isTyping
     * @param {boolean} keepsTab
     * @param {boolean} keepsShiftTab
     * @param {Float32Array} areas A view of the app's memory, which must be copied.
     */
    claim: (isTyping, keepsTab, keepsShiftTab, areas) => takeClaims({ isTyping, keepsTab, keepsShiftTab, scrollingAreas: areas.slice() }),
  };
}

window.queensHost = createHost();

// The cover that stands in for the canvas while the app loads, and whenever it cannot run. This script comes first, so
// that it can explain why another has failed.

/* exported cover, element, isEmbedded, parts */

const isEmbedded = window.self !== window.top;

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

/** The folders of what is fetched apart from the app, and the release's name. The build adds those that it has made. */
const parts = element("parts", HTMLMetaElement).dataset;

function createCover() {
  const [section, message, status] = ["cover", "message", "status"].map((id) => element(id, HTMLElement));
  const progress = element("progress", HTMLProgressElement);
  const reload = element("reload", HTMLButtonElement);
  const hasFailed = () => status.dataset.state === "error";

  /**
   * @param {string} text
   * @param {boolean} offersReload
   */
  function say(text, offersReload) {
    if (hasFailed() || message.textContent === text) return;
    message.textContent = text;
    if (offersReload || !section.classList.contains("previewing")) status.textContent = text;
    message.classList.remove("overdue");
    reload.hidden = !offersReload;
  }

  /**
   * The first message stays, since later ones only follow from it.
   * @param {string} text
   */
  function showError(text) {
    if (hasFailed()) return;
    say(text, true);
    status.dataset.state = "error";
    [section.hidden, section.inert, progress.hidden] = [false, false, true];
    dispatchEvent(new Event("queens-failed"));
  }

  /** @param {unknown} cause */
  const failToLoad = (cause) => showError(`The app could not be downloaded. Check the connection, then reload. (${cause})`);

  /** @param {unknown} cause */
  const failToRun = (cause) => showError(`Something went wrong, and the app has stopped. Reload to carry on. (${cause})`);

  /**
   * Only what comes from the app counts: a browser's extensions throw errors into the page too.
   * @param {unknown} error
   */
  function noticeCrash(error) {
    // A panic has been reported before its trap. The only other trap is an allocation that failed.
    if (error instanceof WebAssembly.RuntimeError) failToRun(`it may have run out of memory: ${error.message}`);
    else if (error instanceof Error && /wasm|queens-\w+\.js/.test(error.stack ?? "")) failToRun(error);
  }

  addEventListener("error", (event) => {
    if (event.target instanceof HTMLScriptElement) failToLoad("a script is missing");
    else noticeCrash(event.error);
  }, true);
  addEventListener("unhandledrejection", (event) => noticeCrash(event.reason));
  reload.addEventListener("click", () => location.reload());

  /** @param {number} share */
  function showProgress(share) {
    say(section.classList.contains("previewing") ? "Loading the rest…" : "Loading the board…", false);
    progress.hidden = hasFailed();
    progress.value = share;
  }
  showProgress(0);

  return {
    hasFailed,
    showError,
    failToLoad,
    failToRun,
    showProgress,
    showStall: () => say("The download has stalled. Check the connection, then wait or reload.", true),

    /** @param {string} text Why the preview is all that there will be. */
    stay(text) {
      say(text, false);
      progress.hidden = true;
    },

    /** Gives way to the app, and says whether that is new. It fades, while the app's queens fade in under it. */
    lift() {
      if (section.inert) return false;
      [section.inert, element("stage", HTMLElement).inert] = [true, false];
      const duration = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : 250;
      section.animate({ opacity: [1, 1, 0] }, duration).onfinish = () => (section.hidden = !hasFailed());
      return true;
    },
  };
}

const cover = createCover();

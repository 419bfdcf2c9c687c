// The small module, which knows no engine. It draws the preview, and does the app's long work in workers.

/* global parts */
/* exported createCore */

function createCore() {
  /** @param {string} name */
  const addressOf = (name) => new URL(`${parts.core}/${name}`, location.href).href;
  /** @type {WebAssembly.Module | undefined} */
  let module;
  /** @type {WorkerListener} */
  let listener = () => false;
  let started = 0;

  return {
    /**
     * The page does without it where it cannot be had, as in a browser that has no WebAssembly SIMD.
     * @param {(address: string) => Promise<WebAssembly.Module>} download
     * @returns {Promise<CoreModule | undefined>}
     */
    async load(download) {
      try {
        const [glue, compiled] = await Promise.all([import(addressOf("queens-core.js")), download(addressOf("queens-core_bg.wasm"))]);
        await glue.default({ module_or_path: compiled });
        module = compiled;
        return glue;
      } catch {
        return undefined;
      }
    },

    /** @param {WorkerListener} appListener */
    connectWorkers(appListener) {
      listener = appListener;
      return module !== undefined;
    },

    /**
     * @param {string} link
     * @param {BigUint64Array} words
     */
    startWorker(link, words) {
      const number = ++started;
      try {
        const worker = new Worker(addressOf("worker.js"), { type: "module" });
        /** @param {BigUint64Array} [report] */
        const passOn = (report) => listener(number, report) || worker.terminate();
        worker.addEventListener("message", ({ data }) => passOn(data));
        worker.addEventListener("error", () => passOn());
        // The words lie in the app's memory, all of which would be sent with them.
        worker.postMessage({ module, link, words: words.slice() });
      } catch {
        setTimeout(() => listener(number, undefined));
      }
      return number;
    },
  };
}

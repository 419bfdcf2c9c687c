// Starts Pyodide from the bytes that it is sent, since it may fetch nothing, and runs one script in it.

import RUN_SCRIPT from "./run_script.py";

/** Pyodide fetches its files from here, and `fetch` is replaced to answer with those that were sent. */
const PYODIDE_ADDRESS = "https://python.invalid/";
const WORK_FOLDER = "/work";
/** Half of the desktop's limit, since objects are about half as large here. */
const MOST_MEMORY_BYTES = 512 << 20;
const MEMORY_PAGE_BYTES = 1 << 16;
/** Imported before the snapshot, so that no run waits for them. */
const PRELOADED_MODULES = ["ast", "json", "runpy", "traceback", "typing"];

let hasBeenRefusedMemory = false;

/** @param {WorkerReport} report */
function send(report) {
  postMessage(report);
}

/**
 * With no memory left, Python may fail in any way, and may not manage a traceback.
 * @param {WorkerReport} report
 */
function sendFailure(report) {
  send(hasBeenRefusedMemory ? "outOfMemory" : report);
}

/** Python takes a refusal to grow as a MemoryError. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    const wantedBytes = this.buffer.byteLength + pages * MEMORY_PAGE_BYTES;
    if (wantedBytes <= MOST_MEMORY_BYTES) return grow.call(this, pages);
    hasBeenRefusedMemory = true;
    throw new RangeError();
  };
}

/** @param {InterpreterFiles} files */
function answerFetchWith(files) {
  const browserFetch = fetch;
  globalThis.fetch = async (address, options) => {
    const bytes = files[String(address).slice(PYODIDE_ADDRESS.length)];
    if (!bytes) return browserFetch(address, options);
    // Only the WebAssembly file's type is checked.
    return new Response(bytes, { headers: { "content-type": "application/wasm" } });
  };
}

/**
 * @param {InterpreterFiles} files
 * @param {object} options More options for `loadPyodide`.
 */
async function startPython(files, options) {
  /** @param {string} name */
  const textOf = (name) => new TextDecoder().decode(files[name]);
  /** @param {string} name */
  const importFile = (name) => import(`data:text/javascript,${encodeURIComponent(textOf(name))}`);
  answerFetchWith(files);
  const [loader, runtime] = await Promise.all([importFile("pyodide.mjs"), importFile("pyodide.asm.mjs")]);
  return loader.loadPyodide({
    indexURL: PYODIDE_ADDRESS,
    packageBaseUrl: PYODIDE_ADDRESS,
    lockFileContents: textOf("pyodide-lock.json"),
    createPyodideModule: runtime.default,
    env: { PYTHONHASHSEED: "0" },
    ...options,
  });
}

/**
 * Sends the memory of a Python that has run no script. Starting from a copy is far quicker than starting afresh.
 * @param {InterpreterFiles} files
 */
async function sendSnapshot(files) {
  const python = await startPython(files, { _makeSnapshot: true });
  python.runPython(`import ${PRELOADED_MODULES.join(", ")}`);
  send({ snapshot: python.makeMemorySnapshot() });
}

/** @param {(text: string) => void} onText */
function decodingWriter(onText) {
  const decoder = new TextDecoder();
  return {
    /** @param {Uint8Array} bytes */
    write(bytes) {
      onText(decoder.decode(bytes, { stream: true }));
      return bytes.length;
    },
  };
}

/**
 * @param {ScriptJob} job
 * @param {InterpreterFiles} files
 * @param {Uint8Array | undefined} snapshot
 */
async function runJob(job, files, snapshot) {
  const python = await startPython(files, { _loadSnapshot: snapshot });
  for (const [name, text] of job.files) {
    const path = `${WORK_FOLDER}/${name}`;
    python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    python.FS.writeFile(path, text);
  }
  const unreadInput = job.input ? [job.input] : [];
  python.setStdin({ stdin: () => unreadInput.shift() ?? null, autoEOF: false });
  python.setStdout(decodingWriter((stdout) => send({ stdout })));
  python.setStderr(decodingWriter((stderr) => send({ stderr })));
  const globals = python.toPy({});
  python.runPython(RUN_SCRIPT, { globals });
  limitMemory();
  send("started");
  const status = globals.get("run_script")(WORK_FOLDER, ...job.arguments);
  if (status === 0) send({ status });
  else sendFailure({ status });
}

/** @param {MessageEvent<WorkerOrder>} event */
async function runOrder({ data: { job, files, snapshot } }) {
  try {
    if (job) await runJob(job, files, snapshot);
    else await sendSnapshot(files);
  } catch (/** @type {any} */ error) {
    // Pyodide's errors hold a whole traceback, whose last line says what went wrong.
    const text = String(error?.message ?? error).trim();
    sendFailure({ failure: text.slice(text.lastIndexOf("\n") + 1) });
  }
}

addEventListener("message", runOrder, { once: true });

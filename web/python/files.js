// The names of the files in the site's Python folder, which has what runs JavaScript too.

/** The sandboxed frame. Hosts name this file in their security policies, so it must not be renamed. */
export const FRAME_FILE = "cage.html";
export const WORKER_FILE = "worker.js";
export const JAVASCRIPT_WORKER_FILE = "javascript-worker.js";
export const PYODIDE_FILES = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "python_stdlib.zip",
  "pyodide-lock.json",
];

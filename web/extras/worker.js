// Starts Pyodide from the bytes that it is sent, since it may fetch nothing, and runs the recorder in it.

const FOLDER = "https://python.invalid/";
const START = `
import json, sys
sys.path.insert(0, "/recorder")
sys.setrecursionlimit(500)
import recorder
job = json.loads(job)
recorder.record(job["source"], job["sizes"], job["call"], send)
`;

/** @param {CageOrder} order */
async function run({ job, files }) {
  /** @param {string} name */
  const textOf = (name) => new TextDecoder().decode(files[name]);
  /** @param {string} name */
  const moduleOf = (name) => import(`data:text/javascript,${encodeURIComponent(textOf(name))}`);
  const realFetch = fetch;
  globalThis.fetch = async (address, options) => {
    const bytes = files[String(address).slice(FOLDER.length)];
    return bytes ? new Response(bytes, { headers: { "content-type": "application/wasm" } }) : realFetch(address, options);
  };
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(["pyodide.mjs", "pyodide.asm.mjs"].map(moduleOf));
  const python = await loadPyodide({
    indexURL: FOLDER,
    packageBaseUrl: FOLDER,
    lockFileContents: textOf("pyodide-lock.json"),
    createPyodideModule,
    env: { PYTHONHASHSEED: "0" },
  });
  python.FS.mkdir("/recorder");
  for (const [name, text] of job.recorder) python.FS.writeFile(`/recorder/${name}`, text);
  /** @param {string} output */
  const send = (output) => postMessage({ output });
  python.runPython(START, { globals: python.toPy({ job: JSON.stringify(job), send }) });
}

addEventListener("message", ({ data }) => {
  run(data).then(
    () => postMessage("done"),
    (error) => postMessage({ failure: String(error?.message ?? error).trim().split("\n").at(-1) }),
  );
}, { once: true });

export {};

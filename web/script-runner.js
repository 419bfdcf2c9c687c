// Runs the user's Python or JavaScript in a sandboxed frame (web/python), and sends the result to the app.

import { sendToApp } from "./app-connection.js";
import { folders } from "./elements.js";
import { message } from "./messages.js";
import { FRAME_FILE, JAVASCRIPT_WORKER_FILE, PYODIDE_FILES, WORKER_FILE } from "./python/files.js";

const START_TIMEOUT_MILLISECONDS = 60_000;
const ONLINE_TIMEOUT_MILLISECONDS = 3000;
const MOST_STDERR_CHARACTERS = 1 << 16;
const MOST_FAILURE_CHARACTERS = 200;

/** Why the script did not run. The app words it. */
class RunFailure extends Error {
  /** @param {PageFailure} reason */
  constructor(reason) {
    super();
    this.reason = reason;
  }
}

/** @type {Partial<Record<ScriptJob["extension"], InterpreterFiles>>} */
const filesByExtension = {};
/**
 * It lasts for all the jobs of one program.
 * @type {Promise<HTMLIFrameElement> | undefined}
 */
let openedFrame;
let running = new AbortController();
let jobCount = 0;

export function stopScript() {
  running.abort();
  running = new AbortController();
  openedFrame = undefined;
}

/** @param {string} json A `ScriptJob`. */
export async function runScript(json) {
  const { signal } = running;
  const jobResult = await runJob(JSON.parse(json), signal).catch(resultOfError);
  if (!signal.aborted) sendToApp({ jobResult });
}

/**
 * @param {ScriptJob} job
 * @param {AbortSignal} signal
 */
async function runJob(job, signal) {
  const files = filesByExtension[job.extension] ?? (await fetchFiles(job.extension === "py"));
  filesByExtension[job.extension] = files;
  signal.throwIfAborted();
  openedFrame ??= openFrame(files, signal);
  const frame = await openedFrame;
  jobCount += 1;
  return sendOrder(frame, { number: jobCount, job, files }, signal);
}

/**
 * @param {unknown} error
 * @returns {JobResult}
 */
function resultOfError(error) {
  const text = error instanceof Error ? error.message : String(error);
  const failed = error instanceof RunFailure ? error.reason : { error: text };
  return { stdout: "", stderr: "", end: { failed } };
}

/**
 * @param {boolean} isPython
 * @returns {Promise<InterpreterFiles>}
 */
async function fetchFiles(isPython) {
  if (!folders.python) throw new RunFailure("notInBuild");
  if (isPython) sendToApp({ info: message("page-fetching-python") });
  const names = [FRAME_FILE, ...(isPython ? [WORKER_FILE, ...PYODIDE_FILES] : [JAVASCRIPT_WORKER_FILE])];
  const entries = await Promise.all(names.map(async (name) => [name, await fetchFile(name)]));
  return Object.fromEntries(entries);
}

/** @param {string} name */
async function fetchFile(name) {
  const response = await fetch(`${folders.python}/${name}`).catch(() => undefined);
  if (!response) throw new RunFailure("notFetched");
  // Some hosts answer with the page itself for a file that is not there.
  const isPage = name !== FRAME_FILE && response.headers.get("content-type")?.includes("html");
  if (!response.ok || isPage) throw new RunFailure("notOnSite");
  return response.arrayBuffer();
}

/** @param {string} address */
async function isReachable(address) {
  try {
    const signal = AbortSignal.timeout(ONLINE_TIMEOUT_MILLISECONDS);
    const response = await fetch(address, { method: "HEAD", cache: "no-store", signal });
    return response.ok;
  } catch {
    return false;
  }
}

/**
 * The frame has an origin of its own, and its policy forbids every request.
 * @param {InterpreterFiles} files
 * @param {AbortSignal} signal
 * @returns {Promise<HTMLIFrameElement>}
 */
async function openFrame(files, signal) {
  const address = `${folders.python}/${FRAME_FILE}`;
  const isOnline = await isReachable(address);
  signal.throwIfAborted();
  const frame = document.createElement("iframe");
  frame.hidden = true;
  frame.sandbox.add("allow-scripts");
  // The service worker cannot serve a frame of another origin, so offline it is given as text. It then takes on the
  // host's policy too, which may forbid it.
  if (isOnline) frame.src = address;
  else frame.srcdoc = new TextDecoder().decode(files[FRAME_FILE]);
  signal.addEventListener("abort", () => frame.remove());
  document.body.append(frame);
  return new Promise((resolve, reject) => {
    /** @param {MessageEvent} event */
    function onMessage({ source, data }) {
      if (source === frame.contentWindow && data === "ready") resolve(frame);
    }
    addEventListener("message", onMessage, { signal });
    setTimeout(() => reject(new RunFailure("notStarted")), START_TIMEOUT_MILLISECONDS);
  });
}

/**
 * Nothing that comes out of the frame is trusted: it can only be this job's output, or its end.
 * @param {HTMLIFrameElement} frame
 * @param {FrameOrder} order
 * @param {AbortSignal} signal
 * @returns {Promise<JobResult>}
 */
function sendOrder(frame, order, signal) {
  return new Promise((resolve) => {
    let stdout = "";
    let stderr = "";
    let hasStarted = false;
    let timer = setTimeout(() => finish({ failed: "notStarted" }), START_TIMEOUT_MILLISECONDS);

    /** @param {JobEnd} end */
    function finish(end) {
      clearTimeout(timer);
      removeEventListener("message", onMessage);
      resolve({ stdout: stdout.toWellFormed(), stderr: stderr.toWellFormed(), end });
    }

    /** @param {MessageEvent} event */
    function onMessage({ source, data }) {
      if (source !== frame.contentWindow || data?.number !== order.number) return;
      const { report } = data;
      if (report === "started" && !hasStarted) {
        hasStarted = true;
        clearTimeout(timer);
        timer = setTimeout(() => finish("outOfTime"), order.job.seconds * 1000);
      }
      if (typeof report?.stdout === "string") stdout += report.stdout;
      if (typeof report?.stderr === "string") {
        stderr = (stderr + report.stderr).slice(-MOST_STDERR_CHARACTERS);
      }
      const end = stdout.length > order.job.maxCharacters ? "tooMuchOutput" : endOf(report);
      if (end) finish(end);
    }

    addEventListener("message", onMessage, { signal });
    frame.contentWindow?.postMessage(order, "*");
  });
}

/**
 * @param {any} report It should be a `WorkerReport`, but the user's program can send anything.
 * @returns {JobEnd | undefined}
 */
function endOf(report) {
  if (report === "outOfMemory") return "outOfMemory";
  if (report?.status !== undefined) return { status: report.status === 0 ? 0 : 1 };
  if (report?.failure === undefined) return undefined;
  if (!report.failure) return { failed: "notStarted" };
  const error = String(report.failure).slice(0, MOST_FAILURE_CHARACTERS).toWellFormed();
  return { failed: { error } };
}

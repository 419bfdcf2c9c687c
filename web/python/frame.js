// The script of the sandboxed frame. It starts a worker for each job, so no run can change another, and forwards the
// worker's reports to the page. The user's code never runs in the frame itself, where it could navigate.

import { JAVASCRIPT_WORKER_FILE, WORKER_FILE } from "./files.js";

/** @type {Worker | undefined} */
let worker;
/** @type {Uint8Array | undefined} */
let snapshot;

/**
 * @param {WorkerOrder} order
 * @param {(report: WorkerReport) => void} onReport
 */
function startWorker(order, onReport) {
  worker?.terminate();
  // A worker from a `data:` address inherits this frame's policy, and one from an ordinary address would not.
  const isJavaScript = order.job?.extension === "js";
  const bytes = order.files[isJavaScript ? JAVASCRIPT_WORKER_FILE : WORKER_FILE];
  const code = encodeURIComponent(new TextDecoder().decode(bytes));
  worker = new Worker(`data:text/javascript,${code}`, { type: isJavaScript ? "classic" : "module" });
  worker.addEventListener("message", ({ data }) => onReport(data));
  worker.addEventListener("error", ({ message }) => onReport({ failure: message ?? "" }));
  worker.postMessage(order);
}

/** @param {FrameOrder} order */
function runOrder(order) {
  const { number, job, files } = order;
  /** @param {WorkerReport} report */
  const forward = (report) => parent.postMessage({ number, report }, "*");
  if (snapshot || job.extension === "js") {
    startWorker({ job, files, snapshot }, forward);
    return;
  }
  // The first order for Python needs a worker to make the snapshot.
  startWorker({ files }, (report) => {
    if (typeof report === "object" && "snapshot" in report) {
      snapshot = report.snapshot;
      runOrder(order);
    } else {
      forward(report);
    }
  });
}

addEventListener("message", ({ source, data }) => {
  if (source === parent) runOrder(data);
});

parent.postMessage("ready", "*");

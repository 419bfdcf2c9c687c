// The frame around the worker. It only passes messages on: the user's code never runs where it could navigate.

addEventListener("message", (/** @type {MessageEvent<CageOrder>} */ { source, data: order }) => {
  if (source !== parent) return;
  // A worker from a `data:` address takes this frame's policy with it, and one from an ordinary address would not.
  const code = encodeURIComponent(new TextDecoder().decode(order.files["worker.js"]));
  const worker = new Worker(`data:text/javascript,${code}`, { type: "module" });
  worker.addEventListener("message", ({ data }) => parent.postMessage(data, "*"));
  worker.addEventListener("error", ({ message }) => parent.postMessage({ failure: message ?? "Python did not start" }, "*"));
  worker.postMessage(order);
}, { once: true });

parent.postMessage("ready", "*");

export {};

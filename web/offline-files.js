// Downloads files that must be kept for use without a network, even if they are needed before the service worker runs.

/** @type {Set<string>} */
const downloadedAddresses = new Set();

/** @param {string} path From the site's folder. */
export async function downloadAndKeep(path) {
  const address = new URL(path, location.href).href;
  downloadedAddresses.add(address);
  const response = await fetch(address);
  // Some hosts answer with the page itself for a file that is not there.
  if (!response.ok || response.headers.get("content-type")?.includes("html")) {
    throw new Error(`HTTP ${response.status}: ${address}`);
  }
  return response;
}

export async function registerServiceWorker() {
  try {
    const { serviceWorker } = navigator;
    // A new service worker has not seen the earlier downloads.
    serviceWorker.addEventListener("controllerchange", () => {
      serviceWorker.controller?.postMessage([...downloadedAddresses]);
    });
    await serviceWorker.register("offline.js");
  } catch {
    // Plain HTTP, a sandbox and some private windows allow none. The page then works only with a network.
  }
}

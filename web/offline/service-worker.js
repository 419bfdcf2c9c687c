// The service worker, which keeps one whole release for use without a network. The build writes it as offline.js.
//
// The address of every script and module holds a hash of its contents, so no two releases can be mixed. The page's own
// address does not. The page comes from the network where there is one, and is stored only together with its files.

/* global RELEASE */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PAGE_ADDRESS = worker.registration.scope;
/** A network that is this slow to answer counts as none. */
const NETWORK_TIMEOUT_MILLISECONDS = 3000;
/**
 * For a file that keeps its address from one release to the next. GitHub Pages lets the HTTP cache answer for ten
 * minutes.
 * @type {RequestInit}
 */
const REVALIDATE = { cache: "no-cache" };
/** Other sites on the same host have caches too. */
const CACHE_PREFIX = `queens ${PAGE_ADDRESS} `;
const RELEASE_CACHE = CACHE_PREFIX + RELEASE.name;
/** Each is stored when it is first used, in a cache that is kept for as long as the folder stays the same. */
const ON_DEMAND_FOLDERS = RELEASE.onDemandFolders.filter(Boolean);

/**
 * Some hosts answer with the page itself for a file that is not there.
 * @param {Response} response
 * @param {string} address
 */
function isRequestedFile(response, address) {
  const expectsHtml = address.endsWith("/") || address.endsWith(".html");
  const isHtml = Boolean(response.headers.get("content-type")?.includes("html"));
  return response.status === 200 && isHtml === expectsHtml;
}

/**
 * @param {Cache} cache
 * @param {string} name
 */
async function storeFile(cache, name) {
  const hasHash = /-[0-9a-f]{12}/.test(name);
  const response = await fetch(name, hasHash ? {} : REVALIDATE);
  if (!isRequestedFile(response, name)) {
    // Not translated: only the browser's console shows it.
    throw new Error(`${name} could not be fetched.`);
  }
  await cache.put(name, response);
}

async function storeRelease() {
  const cache = await caches.open(RELEASE_CACHE);
  const page = await fetch(PAGE_ADDRESS, REVALIDATE);
  const html = await page.clone().text();
  if (!html.includes(`data-release="${RELEASE.name}"`)) {
    // Not translated: only the browser's console shows it.
    throw new Error("The site has another release by now.");
  }
  await Promise.all(RELEASE.files.map((name) => storeFile(cache, name)));
  await cache.put(PAGE_ADDRESS, page);
  await worker.skipWaiting();
}

async function deleteOtherReleases() {
  for (const name of await caches.keys()) {
    const isCurrent =
      name === RELEASE_CACHE || ON_DEMAND_FOLDERS.some((folder) => name === CACHE_PREFIX + folder);
    if (name.startsWith(CACHE_PREFIX) && !isCurrent) await caches.delete(name);
  }
  await worker.clients.claim();
}

/**
 * From the network, unless that fails or is slow and the page is stored.
 * @param {Request} request
 */
async function answerWithPage(request) {
  const fresh = fetch(request, REVALIDATE);
  const stored = await caches.match(PAGE_ADDRESS, { cacheName: RELEASE_CACHE, ignoreVary: true });
  if (!stored) return fresh;
  const freshOrStored = fresh
    .then((response) => (response.status < 500 ? response : stored))
    .catch(() => stored);
  /** @type {Promise<Response>} */
  const storedAfterTimeout = new Promise((resolve) =>
    setTimeout(resolve, NETWORK_TIMEOUT_MILLISECONDS, stored),
  );
  return Promise.race([freshOrStored, storedAfterTimeout]);
}

/** @param {string} address */
function onDemandFolderOf(address) {
  return ON_DEMAND_FOLDERS.find((folder) => address.startsWith(`${PAGE_ADDRESS}${folder}/`));
}

/**
 * Stores a file that the page downloaded before this service worker was in control.
 * @param {string} address
 */
async function storeEarlierDownload(address) {
  const folder = onDemandFolderOf(address);
  if (folder) await storeFile(await caches.open(CACHE_PREFIX + folder), address);
}

/**
 * From the cache if it is there, and otherwise from the network.
 * @param {FetchEvent} event
 */
async function answerWithFile(event) {
  const { url } = event.request;
  const onDemandFolder = onDemandFolderOf(url);
  const cacheName = onDemandFolder ? CACHE_PREFIX + onDemandFolder : RELEASE_CACHE;
  const stored = await caches.match(url, { cacheName, ignoreVary: true });
  if (stored) return stored;
  const response = await fetch(event.request);
  if (onDemandFolder && isRequestedFile(response, url)) {
    const copy = response.clone();
    event.waitUntil(caches.open(cacheName).then((cache) => cache.put(url, copy)));
  }
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(storeRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(deleteOtherReleases()));
worker.addEventListener("message", (event) =>
  event.waitUntil(Promise.allSettled(event.data.map(storeEarlierDownload))),
);
worker.addEventListener("fetch", (event) => {
  const { url, method, mode } = event.request;
  const [address] = url.split(/[?#]/);
  if (method !== "GET" || !address.startsWith(PAGE_ADDRESS)) return;
  const isPage = address === PAGE_ADDRESS || address === `${PAGE_ADDRESS}index.html`;
  if (mode !== "navigate") event.respondWith(answerWithFile(event));
  else if (isPage) event.respondWith(answerWithPage(event.request));
});

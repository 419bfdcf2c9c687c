// Opens a site in Chromium.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import { chromium } from "playwright-core";

import { AppPage } from "./app-page.js";
import { serve } from "./server.js";
import { TIMEOUT_MILLISECONDS } from "./wait.js";

/**
 * @typedef {object} ExtraOptions
 * @property {boolean} [allowsErrors] Whether errors in the console and failed requests are expected.
 * @property {boolean} [onlyEmulatesDensity] Whether the density is set as the developer tools set it, and not as a real
 *   screen does.
 */
/** @typedef {import("playwright-core").BrowserContextOptions & ExtraOptions} PageOptions */

/** @type {PageOptions} */
export const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
/** @type {PageOptions} */
export const ALLOW_ERRORS = { allowsErrors: true };

function findChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const folders = process.env.PATH.split(delimiter);
  const candidates = folders.flatMap((folder) => names.map((name) => join(folder, name)));
  return (
    process.env.CHROMIUM ?? candidates.find(existsSync) ?? assert.fail("no Chromium on PATH; set CHROMIUM")
  );
}

/**
 * @param {import("playwright-core").Page} page
 * @param {string} origin
 * @returns {string[]} It grows with each error, failed request and request to another host.
 */
function collectErrors(page, origin) {
  /** @type {string[]} */
  const errors = [];
  page.on("console", (message) => {
    if (message.type() === "error") errors.push(message.text());
  });
  page.on("pageerror", (error) => errors.push(String(error)));
  page.on("response", (response) => {
    if (response.status() >= 400) errors.push(`${response.status()} ${response.url()}`);
  });
  page.on("request", (request) => {
    const isOpenedFile = request.isNavigationRequest() && request.url().startsWith("file:");
    if (!request.url().includes(origin) && !isOpenedFile) errors.push(`request to ${request.url()}`);
  });
  return errors;
}

/**
 * Runs `use` in a fresh browser, and fails if the page has had any error.
 * @param {import("./server.js").Site} site
 * @param {PageOptions} options
 * @param {(app: AppPage) => Promise<unknown>} use
 */
export async function withPage(site, { allowsErrors, onlyEmulatesDensity, ...options }, use) {
  const flags = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-background-networking"];
  if (!onlyEmulatesDensity) flags.push(`--force-device-scale-factor=${options.deviceScaleFactor ?? 1}`);
  const browser = await chromium.launch({ executablePath: findChromium(), args: flags });
  try {
    const context = await browser.newContext({
      viewport: { width: 1280, height: 720 },
      colorScheme: "dark",
      serviceWorkers: "block",
      ...options,
    });
    context.setDefaultTimeout(TIMEOUT_MILLISECONDS);
    const page = await context.newPage();
    const errors = collectErrors(page, site.origin);
    await use(new AppPage(page, site));
    if (!allowsErrors) assert.deepEqual(errors, []);
  } finally {
    await browser.close();
  }
}

/**
 * The same, with a server of its own.
 * @param {import("./server.js").SendFile} send
 * @param {PageOptions} options
 * @param {(app: AppPage) => Promise<unknown>} use
 */
export async function withServer(send, options, use) {
  const site = await serve(send);
  await withPage(site, options, use).finally(site.close);
}

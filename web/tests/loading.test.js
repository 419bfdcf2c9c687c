// Before the app has come, where it cannot run, and with no network.

import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { PNG } from "pngjs";

import { DIST, serve, until, withPage } from "./site.js";
import { BY_MOUSE } from "./tasks.js";
import { userOf } from "./user.js";

const FIRST_ROUTE = [0, 4, 7, 5, 2, 6, 1, 3].map((x, y) => [x, y]);
const OFFLINE = { serviceWorkers: "allow", mayFail: true };
const isLarge = (name) => /^queens-.*wasm$/.test(name);
const isStored = (app) => until("the release to be stored", () => app.page.evaluate(() => navigator.serviceWorker.controller !== null));

test("the board comes within 400 kB and steps while the app is held back, and the app takes over where it is", async (context) => {
  let [sent, release] = [0];
  const held = new Promise((resolve) => (release = resolve));
  const site = await serve(async (response, headers, bytes, name) => {
    if (isLarge(name)) await held;
    else sent += gzipSync(bytes).length;
    response.writeHead(200, headers).end(bytes);
  });
  await withPage(site, {}, async (app) => {
    await app.page.goto(`${site.address}?step=982`);
    await app.showsQueens(8, FIRST_ROUTE);
    assert.match(await app.page.textContent("#sentence"), /[Ss]olution 1/);
    context.diagnostic(`${sent} bytes`);
    assert.ok(sent <= 400_000, `${sent} bytes`);
    await app.page.getByRole("button", { name: "Step back" }).click({ delay: 80 });
    await app.keys("ArrowLeft");
    await app.reaches({ state: "loading", step: 980 });
    const [before, sentence] = [await app.board(), await app.page.textContent("#status")];
    await app.page.evaluate(() => {
      const status = document.getElementById("status");
      window.steps = new Set();
      new MutationObserver(() => window.steps.add(status.dataset.step)).observe(status, { attributes: true });
    });
    release();
    await app.reaches({ state: "paused", step: 980 });
    const after = await app.board();
    assert.ok(!(await app.page.isVisible("#cover")));
    assert.deepEqual([after.left, after.top, after.side], [before.left, before.top, before.side]);
    assert.deepEqual([await app.page.textContent("#status"), await app.page.evaluate(() => [...window.steps])], [sentence, ["980"]]);
  }).finally(site.close);
});

test("without WebGL2 the board still steps, and the app is not fetched", async () => {
  const site = await serve((response, headers, bytes, name) => response.writeHead(isLarge(name) ? 500 : 200, headers).end(bytes));
  await withPage(site, {}, async (app) => {
    await app.page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
    await app.open();
    assert.match(await app.page.textContent("#message"), /needs WebGL2/);
    await app.page.getByRole("button", { name: "Next solution" }).click({ delay: 80 });
    await app.hasQuery("?step=982");
    await app.page.reload();
    await app.showsQueens(8, FIRST_ROUTE);
  }).finally(site.close);
});

test("a worker counts the whole search as the window does, and the page does if the worker is missing", async () => {
  const site = await serve();
  await withPage(site, { viewport: { width: 360, height: 400 }, mayFail: true }, async (app) => {
    let workers = 0;
    app.page.on("worker", () => workers++);
    for (const [link, step, routes] of [["size=16", 19_178_647_470, 14_772_512], ["size=16&strategy=mrv", 996_572_222, 14_772_512]]) {
      await app.open(`?${link}&step=1&panels=none`);
      await app.keys("End");
      await app.reaches({ state: "finished", step, routes });
    }
    assert.equal(workers, 2);
    await app.page.route("**/worker.js", (route) => route.abort());
    await app.open("?size=13&step=1&panels=none");
    await app.keys("End");
    await app.reaches({ state: "finished", routes: 73_712 });
  }).finally(site.close);
});

test("after one visit it works with no network, Python too, and can be installed", async () => {
  const site = await serve();
  await withPage(site, OFFLINE, async (app) => {
    await app.open();
    await isStored(app);
    const session = await app.page.context().newCDPSession(app.page);
    const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
    assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
    await BY_MOUSE["a program"](userOf(app));
    site.close();
    await app.open("?step=982");
    await app.page.reload();
    await app.showsQueens(8, FIRST_ROUTE);
    await app.page.evaluate(() => sessionStorage.clear());
    await BY_MOUSE["a program"](userOf(app));
  }).finally(site.close);
});

/** A copy of the site in which every file that the page names is another, as in a release that changes them all. */
function nextRelease() {
  const folder = mkdtempSync(join(tmpdir(), "queens-"));
  const renamed = (text) => text.replace(/(?<=-|release="|"name":")[0-9a-f]{12,16}(?=[._/"]|$)/g, (hash) => `${hash}next`);
  cpSync(DIST, folder, { recursive: true });
  for (const name of readdirSync(folder)) renameSync(join(folder, name), join(folder, renamed(name)));
  for (const name of ["index.html", "offline.js"]) writeFileSync(join(folder, name), renamed(readFileSync(join(folder, name), "utf8")));
  return folder;
}

test("a new release replaces the stored one only once it is whole, and no visit mixes the two", async () => {
  const next = nextRelease();
  let [folder, isDown, hasEditor] = [DIST, false, false];
  const site = await serve((response, headers, bytes, name) => {
    if (isDown) response.destroy();
    else response.writeHead(folder === next && name.includes("editor") && !hasEditor ? 503 : 200, headers).end(bytes);
  }, () => folder);
  await withPage(site, OFFLINE, async (app) => {
    /** Answers with the releases whose files the visit has used. */
    async function visit() {
      await app.open("?step=1");
      await app.reaches({ state: "paused", step: 1 });
      const files = await app.page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
      return [...new Set(files.filter((name) => /-[0-9a-f]{12}/.test(name)).map((name) => (name.includes("next") ? "next" : "first")))];
    }
    const update = () => app.page.evaluate(async () => {
      const registration = await navigator.serviceWorker.getRegistration();
      await registration.update();
      while (registration.installing || registration.waiting || registration.active.state !== "activated") await new Promise((resolve) => setTimeout(resolve, 100));
    });
    assert.deepEqual(await visit(), ["first"]);
    await isStored(app);
    folder = next;
    assert.deepEqual(await visit(), ["next"]);
    await update();
    isDown = true;
    assert.deepEqual(await visit(), ["first"]);
    [isDown, hasEditor] = [false, true];
    await update();
    isDown = true;
    assert.deepEqual(await visit(), ["next"]);
    assert.deepEqual((await app.page.evaluate(() => caches.keys())).map((name) => name.endsWith("next")), [true]);
  }).finally(() => {
    site.close();
    rmSync(next, { recursive: true });
  });
});

test("a link in a chat has a title, a description and a picture", () => {
  const page = readFileSync(join(DIST, "index.html"), "utf8");
  const [title, description, image] = ["title", "description", "image"].map((name) => page.match(`property="og:${name}" content="([^"]+)"`)[1]);
  const { width, height } = PNG.sync.read(readFileSync(join(DIST, image.split("/").at(-1))));
  assert.deepEqual([/backtracking/.test(title), /queens/.test(description), width, height], [true, true, 1200, 630]);
});

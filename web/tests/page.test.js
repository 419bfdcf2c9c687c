// The page as a guest of the browser: its size, its failures and its manners.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";

import { App, DIST, serve, until, withPage } from "./site.js";

const site = await serve();
after(site.close);

async function explains(app, text) {
  await app.reaches({ state: "error" });
  assert.ok(await app.page.isVisible("#message"));
  assert.match(await app.page.textContent("#message"), text);
}

test("the whole folder is at most 5.5 MB gzipped", (context) => {
  const bytes = readdirSync(DIST).reduce((sum, name) => sum + gzipSync(readFileSync(join(DIST, name))).length, 0);
  context.diagnostic(`${bytes} bytes`);
  assert.ok(bytes <= 5_500_000, `${bytes} bytes`);
});

test("the progress bar is up before the app, and fills", () => withPage(site, {}, async (app) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await app.page.route("**/*.wasm", (route) => held.then(() => route.continue()));
  await app.page.goto(site.address, { waitUntil: "commit" });
  await app.page.waitForSelector("#progress");
  await app.reaches({ state: "loading" });
  release();
  await app.reaches({ state: "paused" });
  assert.equal(await app.page.$eval("#progress", (bar) => bar.position), 1);
}));

test("every failure has a message", () => withPage(site, { mayFail: true }, async (app) => {
  await app.page.goto(pathToFileURL(join(DIST, "index.html")).href);
  await explains(app, /needs a web server/);
  for (const pattern of ["**/*.wasm", "**/queens-*.js"]) {
    await app.page.route(pattern, (route) => route.abort());
    await app.open();
    await explains(app, /could not be downloaded/);
    await app.page.unroute(pattern);
  }
  await app.open();
  await app.page.$eval("#board", (canvas) => canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await explains(app, /graphics context/);

  // The engine panics when its canvas is missing.
  await app.page.addInitScript(() => (document.querySelector = () => null));
  await app.open();
  await explains(app, /Something went wrong.*panicked/s);
  await app.page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await app.open();
  await explains(app, /needs WebGL2/);
}));

test("paused, it draws nothing; playing, it keeps quiet for screen readers", () => withPage(site, {}, async (app) => {
  await app.page.addInitScript(() => {
    window.draws = 0;
    const draw = WebGL2RenderingContext.prototype.drawElementsInstanced;
    WebGL2RenderingContext.prototype.drawElementsInstanced = function (...values) {
      window.draws++;
      draw.apply(this, values);
    };
  });
  await app.open("?step=2726&panels=all&speed=50");
  await until("sixty frames without a draw", async () => {
    const before = await app.page.evaluate(() => window.draws);
    await app.frames(60);
    return before > 0 && before === (await app.page.evaluate(() => window.draws));
  });
  await app.page.evaluate(() => {
    window.announcements = 0;
    new MutationObserver(() => window.announcements++).observe(document.querySelector("#status"), { childList: true });
  });
  await app.keys("Space");
  await app.page.waitForFunction(() => document.querySelector("#status").dataset.step > 2800);
  assert.equal(await app.page.evaluate(() => window.announcements), 1);
}));

test("after twenty resizes the canvas is the size of its parent, within the texture limit", () => withPage(site, {}, async (app) => {
  await app.page.addInitScript(() => {
    const get = WebGL2RenderingContext.prototype.getParameter;
    WebGL2RenderingContext.prototype.getParameter = function (name) {
      return name === this.MAX_TEXTURE_SIZE ? 2048 : get.call(this, name);
    };
  });
  await app.open("?step=1");
  const measure = () => app.page.$eval("#board", (canvas) => [canvas.width, canvas.height, Math.round(canvas.getBoundingClientRect().width)]);
  for (let turn = 1; turn <= 20; turn++) {
    await app.page.setViewportSize({ width: 360 + ((turn * 397) % 900), height: 360 + ((turn * 211) % 500) });
    await app.frames(2);
  }
  await until("the canvas to fit", async () => String(await measure()) === "1100,580,1100");
  await app.page.setViewportSize({ width: 3000, height: 900 });
  await until("the canvas to keep within the limit", async () => String(await measure()) === "2040,612,3000");
  await app.showsQueens(8, [[0, 0]]);
}));

test("embedded, it leaves the page its scrolling and lets Tab out", () => withPage(site, {}, async ({ page }) => {
  await page.goto(`${site.origin}/embedding`);
  const app = new App(page, site, page.frames()[1]);
  await app.reaches({ state: "paused", step: 17000 });
  await page.mouse.move(800, 400);
  await page.mouse.wheel(0, 100);
  await page.waitForFunction(() => window.scrollY > 0);
  await app.click(200, 150);
  await app.keys("ArrowRight");
  await app.reaches({ step: 17001 });
  await until("Tab to leave the frame", async () => {
    await app.keys("Tab");
    return page.evaluate(() => document.activeElement.tagName === "BUTTON");
  });
}));

test("the browser keeps its own keys", () => withPage(site, {}, async (app) => {
  await app.open();
  await app.page.evaluate(() => addEventListener("keydown", (event) => (window.taken = event.defaultPrevented)));
  for (const [key, isTaken] of [["Control+=", false], ["Control+-", false], ["F12", false], ["ArrowDown", true]]) {
    await app.keys(key);
    assert.equal(await app.page.evaluate(() => window.taken), isTaken, key);
  }
}));

test("without a clipboard or a store, the link is left to select", () => withPage(site, {}, async (app) => {
  await app.page.addInitScript(() => {
    Object.defineProperty(navigator, "clipboard", { value: undefined });
    Object.defineProperty(window, "localStorage", { get: () => { throw new Error("denied"); } });
    document.execCommand = () => false;
  });
  await app.open("?step=5");
  await app.keys("d", "i", "Tab", "Tab", "Enter");
  await app.page.waitForSelector("#manual-copy");
  assert.equal(await app.page.inputValue("#text-to-copy"), `${site.address}?step=5`);
}));

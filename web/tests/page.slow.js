// The page's canvas, and what it leaves to the browser and to a page that embeds it.

import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import { after, test } from "node:test";

import { AppPage } from "./support/app-page.js";
import { withPage } from "./support/browser.js";
import { limitTextures } from "./support/init-scripts.js";
import { withPointer } from "./support/pointer.js";
import { serve } from "./support/server.js";
import { waitFor } from "./support/wait.js";

const site = await serve();
after(site.close);

test("the progress bar is up before the app, and fills", () =>
  withPage(site, {}, async (app) => {
    const download = new EventEmitter();
    const isAllowed = once(download, "allow");
    await app.page.route("**/*.wasm", (route) => isAllowed.then(() => route.continue()));
    await app.page.goto(site.address, { waitUntil: "commit" });
    await app.page.waitForSelector("#progress");
    await app.waitForStatus({ state: "loading" });
    download.emit("allow");
    await app.waitForStatus({ state: "paused" });
    assert.equal(await app.page.$eval("progress", (bar) => bar.position), 1);
  }));

test("paused, it draws nothing; playing, it announces only that to screen readers", () =>
  withPage(site, {}, async (app) => {
    await app.page.addInitScript(() => {
      window.count = 0;
      const draw = WebGL2RenderingContext.prototype.drawElementsInstanced;
      /** @param {Parameters<typeof draw>} values */
      WebGL2RenderingContext.prototype.drawElementsInstanced = function (...values) {
        window.count++;
        draw.apply(this, values);
      };
    });
    await app.open("?step=2726&panels=all&speed=50");
    await waitFor("sixty frames without a draw", async () => {
      const before = await app.page.evaluate(() => window.count);
      await app.waitForFrames(60);
      return before > 0 && before === (await app.page.evaluate(() => window.count));
    });
    await app.page.evaluate(() => {
      window.announcements = 0;
      new MutationObserver(() => window.announcements++).observe(document.querySelector("#status"), {
        childList: true,
      });
    });
    await app.pressKeys("Space");
    await app.page.waitForFunction(() => Number(document.getElementById("status").dataset.step) > 2800);
    assert.equal(await app.page.evaluate(() => window.announcements), 1);
  }));

test("after twenty resizes the canvas is the size of its parent, within the texture limit", () =>
  withPage(site, {}, async (app) => {
    await limitTextures(app.page, 2048);
    await app.open("?step=1");
    const measure = () =>
      app.page.$eval("canvas", (canvas) => [
        canvas.width,
        canvas.height,
        Math.round(canvas.getBoundingClientRect().width),
      ]);
    // The factors only scatter the sizes.
    for (let turn = 1; turn <= 20; turn++) {
      await app.page.setViewportSize({
        width: 360 + ((turn * 397) % 900),
        height: 360 + ((turn * 211) % 500),
      });
      await app.waitForFrames(2);
    }
    await waitFor("the canvas to fit", async () => String(await measure()) === "1100,580,1100");
    await app.page.setViewportSize({ width: 3000, height: 900 });
    await waitFor(
      "the canvas to keep within the limit",
      async () => String(await measure()) === "2040,612,3000",
    );
    await app.waitForQueens(8, [[0, 0]]);
  }));

test("embedded, it leaves the page its scrolling and lets Tab out", () =>
  withPointer(site, "desktop", {}, async (outer, pointer) => {
    const app = await outer.embed({ query: "step=17000" });
    const { page } = outer;
    await app.waitForStatus({ state: "paused", step: 17000 });
    await page.mouse.move(800, 400);
    await page.mouse.wheel(0, 100);
    await page.waitForFunction(() => window.scrollY > 0);
    await pointer.press({ x: 200, y: 150 });
    await app.pressKeys("ArrowRight");
    await app.waitForStatus({ step: 17001 });
    const hasLeft = () => page.evaluate(() => document.activeElement.tagName === "BUTTON");
    for (let presses = 0; presses < 60 && !(await hasLeft()); presses++) await app.pressKeys("Tab");
    assert.ok(await hasLeft());
  }));

test("Tab into a board that is out of sight scrolls to it", () =>
  withPage(site, {}, async (outer) => {
    const app = await outer.embed({ query: "step=5", below: "" });
    await app.waitForStatus({ state: "paused" });
    await outer.page.getByRole("button", { name: "Before" }).focus();
    await outer.pressKeys("Tab");
    await outer.page.waitForFunction(
      () => Math.abs(document.querySelector("iframe").getBoundingClientRect().top) < 8,
    );
  }));

test("the browser keeps its own keys", () =>
  withPage(site, {}, async (app) => {
    await app.open();
    await app.page.evaluate(() =>
      addEventListener("keydown", (event) => {
        window.wasPrevented = event.defaultPrevented;
      }),
    );
    const isForApp = { "Control+=": false, "Control+-": false, F12: false, ArrowDown: true };
    for (const [key, expected] of Object.entries(isForApp)) {
      await app.pressKeys(key);
      assert.equal(await app.page.evaluate(() => window.wasPrevented), expected, key);
    }
  }));

test("without a clipboard or a store, the link is left to select", () =>
  withPage(site, {}, async (app) => {
    await app.page.addInitScript(() => {
      Object.defineProperty(navigator, "clipboard", { value: undefined });
      Object.defineProperty(window, "localStorage", {
        get: () => {
          throw new Error("denied");
        },
      });
      document.execCommand = () => false;
    });
    await app.open("?step=5");
    await app.pressKeys("d", "i", "Tab", "Tab", "Enter");
    await app.page.waitForSelector("#manual-copy");
    assert.equal(await app.page.inputValue("#text-to-copy"), `${site.address}?step=5&notation=xy`);
  }));

test("two tabs keep each other's preferences", () =>
  withPage(site, {}, async (app) => {
    const other = new AppPage(await app.page.context().newPage(), site);
    const stored = () => app.page.evaluate(() => localStorage.getItem("queens.preferences") ?? "");
    await app.open();
    await other.open();
    await other.pressKeys("d");
    await waitFor("the theme", async () => (await stored()).includes("theme=light"));
    await app.page.bringToFront();
    await app.pressKeys(",", ...Array(11).fill("Tab"), "Enter");
    await waitFor("the notation", async () => (await stored()).includes("notation=chess"));
    assert.match(await stored(), /theme=light/);
  }));

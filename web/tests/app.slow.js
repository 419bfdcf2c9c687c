// The features of the native window, in the page.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";

import { PNG } from "pngjs";

import { CLIPBOARD, withPage } from "./support/browser.js";
import { userOf } from "./support/chromium-user.js";
import { withPointer } from "./support/pointer.js";
import { FIRST_SOLUTION } from "./support/screenshot.js";
import { serve } from "./support/server.js";
import { waitFor } from "./support/wait.js";

const site = await serve();
after(site.close);

const PROBLEM_COLOR = [255, 150, 119];

test("the routes can be copied", () =>
  withPointer(site, "desktop", CLIPBOARD, async (app, pointer) => {
    await app.open("?step=17868&panels=log");
    await pointer.press("log controls / Copy the route log");
    assert.equal(
      await app.waitForClipboard("route1:"),
      await readFile(new URL("../../tests/reference/routes-8.txt", import.meta.url), "utf8"),
    );
  }));

test("keys step and seek, and the address follows without filling the history", () =>
  withPage(site, {}, async (app) => {
    await app.open();
    const history = await app.page.evaluate(() => window.history.length);
    await app.pressKeys("ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft");
    await app.waitForSentence("(0, 1) is attacked along a column by the queen on (0, 0).");
    await app.waitForQuery("?step=2");
    await app.pressKeys("g", "2", "7", "2", "6", "Enter", "1", "3");
    await app.waitForQuery("?step=2726&panels=map,code,tree,log&code=pseudocode");
    assert.equal(await app.page.evaluate(() => window.history.length), history);
    await app.reload();
    await app.waitForStatus({ state: "paused", step: 2726, routes: 6 });
  }));

test("a reload during play carries on from where it was", () =>
  withPage(site, {}, async (app) => {
    await app.open("?step=5000&speed=20");
    await app.pressKeys("p", " ");
    const step = await waitFor("some play", async () => (await app.state()) === "playing" && app.step());
    await waitFor("more play", async () => (await app.step()) > step + 30);
    await app.reload();
    await app.waitForStatus({ state: "playing" });
    assert.ok((await app.step()) > step + 20);
  }));

test("an exercise's answers survive a look at Watch and a reload", () =>
  withPointer(site, "desktop", {}, async (app, pointer) => {
    await app.open("?predict=5");
    await pointer.press(pointer.pointOnSquare("question", 1, 1));
    await app.waitForSentence("Not quite");
    await app.reload();
    await app.waitForSentence("Not quite");
    await app.pressKeys("w");
    await app.waitForQuery("?step=0");
    await app.reload();
    await app.waitForSentence("The board is empty");
    await app.pressKeys("q");
    await app.waitForSentence("Not quite");
    await app.waitForQuery("?predict=5&answers=b7&feedback");
  }));

test("a link opens on its step, or plays just its stretch", () =>
  withPage(site, {}, async (app) => {
    await app.open("?step=982");
    await app.waitForQueens(8, FIRST_SOLUTION);
    await app.open("?size=4&step=3&to=14&speed=20&play");
    await app.waitForStatus({ state: "paused", step: 14 });
    await app.waitForQueens(4, [
      [0, 0],
      [3, 1],
      [1, 2],
    ]);
  }));

test("a broken link falls back to defaults, and its text stays text", () =>
  withPage(site, {}, async (app) => {
    await app.open("?size=<img src=x onerror=alert(1)>&step=1&colour=red");
    await app.waitForStatus({ state: "paused", step: 1 });
    await app.waitForQuery("?step=1");
    await app.waitForSentence("“<img src=x onerror=alert(1)>” is not a board size");
    assert.equal(await app.page.locator("img").count(), 0);
    await waitFor("the message", async () => {
      const screenshot = await app.screenshot();
      return [...Array(120).keys()].some((y) => screenshot.hasColorAt(300, 420 + y, PROBLEM_COLOR));
    });
  }));

test("a position can be pasted, and Share copies its link", () =>
  withPage(site, CLIPBOARD, async (app) => {
    await app.open();
    await app.paste("2413");
    await app.waitForSentence("Solved!");
    await app.pressKeys("i", "Tab", "Tab", "Enter");
    assert.equal(
      await app.waitForClipboard("http"),
      `${site.address}?size=4&position=a2,b4,c1,d3&edit&notation=xy`,
    );
  }));

test("a long tour travels in the fragment, past a host's limit on addresses", () =>
  withPage(site, CLIPBOARD, async (app) => {
    await app.open();
    await app.pressKeys("t");
    await userOf(app).press("textbox", "Your tour");
    await app.paste("?size=4&step=8 Первый тупик: что делать дальше?\n".repeat(100));
    await userOf(app).press("button", "Load my tour");
    const link = await waitFor("the tour's link", () => app.page.url().includes("tour=") && app.page.url());
    await app.reload();
    await app.waitForSentence("Первый тупик");
    // A browser does not reload for an address that differs only in its fragment.
    await app.page.goto(link.replace("step%3D8", "step%3D9"));
    await app.waitForStatus({ step: 9 });
  }));

test("exports are downloads", () =>
  withPage(site, {}, async (app) => {
    /** @param {string} choice */
    const download = async (choice) => {
      await app.pressKeys("Shift+E");
      await userOf(app).press("button", choice);
      const [file] = await Promise.all([
        app.page.waitForEvent("download"),
        userOf(app).press("button", "Download"),
      ]);
      await app.pressKeys("Escape");
      return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
    };
    await app.open("?size=4&step=29");
    const png = await download("This step");
    assert.equal(png.name, "queens-4-step-29.png");
    assert.equal(PNG.sync.read(png.bytes).width, 1200);
    const gif = await download("GIF of steps");
    assert.equal(gif.bytes.subarray(0, 6).toString(), "GIF89a");
  }));

test("the seeded searches take the same steps as on every other platform", () =>
  withPage(site, {}, async (app) => {
    for (const [file, search] of [
      ["trace-8-min-conflicts-seed-0", "strategy=min-conflicts"],
      ["trace-8-hill-climb", "strategy=hill-climb&sideways=3&restarts=20&seed=1"],
      ["trace-6-anneal", "size=6&strategy=anneal&cooling=0.98&tries=400&seed=1"],
    ]) {
      const trace = await readFile(new URL(`../../tests/reference/${file}.jsonl`, import.meta.url), "utf8");
      await app.open(`?${search}&speed=max&play`);
      await app.waitForStatus({ state: "finished", step: trace.trim().split("\n").length, routes: 1 });
    }
  }));

test("a race, a tour and a presentation run from links", () =>
  withPage(site, {}, async (app) => {
    await app.open("?compare=mrv&speed=max&play");
    await app.waitForStatus({ state: "finished", step: 982 });
    await app.open(`?present&tour=${encodeURIComponent("?size=4&step=1 <b>One</b>\n?size=4&step=31 Two")}`);
    await app.waitForSentence("<b>One</b>");
    await app.pressKeys("PageDown");
    await app.waitForStatus({ step: 31 });
  }));

test("a jump deep into 14 × 14 arrives with exact figures", () =>
  withPage(site, {}, async (app) => {
    await app.open("?size=14&panels=all");
    await app.pressKeys("End");
    await app.waitForStatus({ state: "finished", routes: 365596 });
  }));

test("the theme follows the system until one is chosen, which is remembered", () =>
  withPage(site, { colorScheme: "light" }, async (app) => {
    /** @param {number[]} color */
    const waitForTopBar = (color) =>
      waitFor("the theme", async () => (await app.screenshot()).hasColorAt(3, 3, color));
    await app.open();
    await waitForTopBar([255, 255, 255]);
    await app.pressKeys("d");
    await app.open();
    await waitForTopBar([25, 30, 41]);
  }));

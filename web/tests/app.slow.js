// What the window can do, in the page.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";

import { PNG } from "pngjs";

import { withHand } from "./hand.js";
import { CLIPBOARD, copied, paste, serve, until, withPage } from "./site.js";
import { userOf } from "./user.js";

const site = await serve();
after(site.close);

const FIRST_ROUTE = [0, 4, 7, 5, 2, 6, 1, 3].map((x, y) => [x, y]);

test("the routes can be copied", () => withHand(site, "desktop", CLIPBOARD, async (app, hand) => {
  await app.open("?step=17868&panels=log");
  await hand.press("log controls / Copy the route log");
  assert.equal(await copied(app, "route1:"), await readFile(new URL("../../tests/reference/routes-8.txt", import.meta.url), "utf8"));
}));

test("keys step and seek, and the address follows without filling the history", () => withPage(site, {}, async (app) => {
  await app.open();
  const history = await app.page.evaluate(() => window.history.length);
  await app.keys("ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft");
  await app.says("(0, 1) is attacked along a column by the queen on (0, 0).");
  await app.hasQuery("?step=2");
  await app.keys("g", "2", "7", "2", "6", "Enter", "1", "3");
  await app.hasQuery("?step=2726&panels=map,code,tree,log&code=pseudocode");
  assert.equal(await app.page.evaluate(() => window.history.length), history);
  await app.reload();
  await app.reaches({ state: "paused", step: 2726, routes: 6 });
}));

test("a reload during play carries on from where it was", () => withPage(site, {}, async (app) => {
  await app.open("?step=5000&speed=20");
  await app.keys("p", " ");
  const step = await until("some play", async () => (await app.page.getAttribute("#status", "data-state")) === "playing" && app.step());
  await until("more play", async () => (await app.step()) > step + 30);
  await app.reload();
  await app.reaches({ state: "playing" });
  assert.ok((await app.step()) > step + 20);
}));

test("an exercise's answers survive a look at Watch and a reload", () => withHand(site, "desktop", {}, async (app, hand) => {
  await app.open("?predict=5");
  await hand.press(hand.square("question", 1, 1));
  await app.says("Not quite");
  await app.reload();
  await app.says("Not quite");
  await app.keys("w");
  await app.hasQuery("?step=0");
  await app.reload();
  await app.says("The board is empty");
  await app.keys("q");
  await app.says("Not quite");
  await app.hasQuery("?predict=5&answers=b7&feedback");
}));

test("a link opens on its step, or plays just its stretch", () => withPage(site, {}, async (app) => {
  await app.open("?step=982");
  await app.showsQueens(8, FIRST_ROUTE);
  await app.open("?size=4&step=3&to=14&speed=20&play");
  await app.reaches({ state: "paused", step: 14 });
  await app.showsQueens(4, [[0, 0], [3, 1], [1, 2]]);
}));

test("a broken link falls back to defaults, and its text stays text", () => withPage(site, {}, async (app) => {
  await app.open("?size=<img src=x onerror=alert(1)>&step=1&colour=red");
  await app.reaches({ state: "paused", step: 1 });
  await app.hasQuery("?step=1");
  await app.says("not “<img src=x onerror=alert(1)>”");
  assert.equal(await app.page.locator("img").count(), 0);
  await until("the message", async () => {
    const picture = await app.picture();
    return [...Array(120).keys()].some((y) => picture.is(300, 420 + y, [255, 150, 119]));
  });
}));

test("a position can be pasted, and Share copies its link", () => withPage(site, CLIPBOARD, async (app) => {
  await app.open();
  await paste(app, "2413");
  await app.says("Solved!");
  await app.keys("i", "Tab", "Tab", "Enter");
  assert.equal(await copied(app, "http"), `${site.address}?size=4&position=a2,b4,c1,d3&edit&notation=xy`);
}));

test("a long tour travels in the fragment, past a host's limit on addresses", () => withPage(site, CLIPBOARD, async (app) => {
  await app.open();
  await app.keys("t");
  await userOf(app).press("textbox", "Your tour");
  await paste(app, "?size=4&step=8 Первый тупик: что делать дальше?\n".repeat(100));
  await userOf(app).press("button", "Load my tour");
  const link = await until("the tour's link", () => app.page.url().includes("tour=") && app.page.url());
  await app.reload();
  await app.says("Первый тупик");
  // A browser does not reload for an address that differs only in its fragment.
  await app.page.goto(link.replace("step%3D8", "step%3D9"));
  await app.reaches({ step: 9 });
}));

test("exports are downloads", () => withPage(site, {}, async (app) => {
  const download = async (what) => {
    await app.keys("Shift+E");
    await userOf(app).press("button", what);
    const [file] = await Promise.all([app.page.waitForEvent("download"), userOf(app).press("button", "Download")]);
    await app.keys("Escape");
    return [file.suggestedFilename(), await readFile(await file.path())];
  };
  await app.open("?size=4&step=29");
  const [name, png] = await download("This step");
  assert.deepEqual([name, PNG.sync.read(png).width], ["queens-4-step-29.png", 1200]);
  const [, gif] = await download("Animation");
  assert.equal(gif.subarray(0, 6).toString(), "GIF89a");
}));

test("the seeded searches take the same steps as on every other platform", () => withPage(site, {}, async (app) => {
  for (const [file, search] of [
    ["trace-8-min-conflicts-seed-0", "strategy=min-conflicts"],
    ["trace-8-hill-climb", "strategy=hill-climb&sideways=3&restarts=20&seed=1"],
    ["trace-6-anneal", "size=6&strategy=anneal&cooling=0.98&tries=400&seed=1"],
  ]) {
    const trace = await readFile(new URL(`../../tests/reference/${file}.jsonl`, import.meta.url), "utf8");
    await app.open(`?${search}&speed=max&play`);
    await app.reaches({ state: "finished", step: trace.trim().split("\n").length, routes: 1 });
  }
}));

test("a race, a tour and a presentation run from links", () => withPage(site, {}, async (app) => {
  await app.open("?compare=mrv&speed=max&play");
  await app.reaches({ state: "finished", step: 982 });
  await app.open(`?present&tour=${encodeURIComponent("?size=4&step=1 <b>One</b>\n?size=4&step=31 Two")}`);
  await app.says("<b>One</b>");
  await app.keys("PageDown");
  await app.reaches({ step: 31 });
}));

test("a jump deep into 14 × 14 arrives with exact figures", () => withPage(site, {}, async (app) => {
  await app.open("?size=14&panels=all");
  await app.keys("End");
  await app.reaches({ state: "finished", routes: 365596 });
}));

test("the theme follows the system until one is chosen, which is remembered", () => withPage(site, { colorScheme: "light" }, async (app) => {
  const hasBar = (color) => until("the theme", async () => (await app.picture()).is(3, 3, color));
  await app.open();
  await hasBar([255, 255, 255]);
  await app.keys("d");
  await app.open();
  await hasBar([25, 30, 41]);
}));

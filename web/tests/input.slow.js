// Fingers, wheels, keys and resizes, each after a rest.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { withHand } from "./hand.js";
import { CLIPBOARD, paste, serve, until, withPage } from "./site.js";

const site = await serve();
after(site.close);

const moved = ({ x, y }, across, down) => ({ x: x + across, y: y + down });

/** The pixels of a control, without any tooltip's time to appear. */
function look(app, hand, control) {
  const [from, to] = [hand.at(control, 0, 0), hand.at(control, 1, 1)];
  return app.page.screenshot({ clip: { ...from, width: to.x - from.x, height: to.y - from.y } });
}

async function changes(app, hand, control, act) {
  await hand.rest();
  const before = await look(app, hand, control);
  await act();
  await hand.rest();
  return !before.equals(await look(app, hand, control));
}

test("a swipe scrolls the log, and a pinch zooms the tree", () => withHand(site, "phone", {}, async (app, hand) => {
  await app.open("?step=17000&panels=log");
  const row = hand.at("log / Route log", 0.5, 0.2);
  assert.ok(await changes(app, hand, "log / Route log", () => hand.drag([row, moved(row, 0, 100)])));
  assert.equal(await app.step(), 17000);
  await app.open("?size=5&step=100&panels=tree");
  const [tree, middle] = ["tree / Nodes of the search tree", hand.at("tree / Nodes of the search tree")];
  const spread = (way) => [moved(middle, 20 * way, 0), moved(middle, 120 * way, 0)];
  assert.ok(await changes(app, hand, tree, () => hand.drag(spread(-1), spread(1))));
  assert.deepEqual([await app.step(), await app.page.evaluate(() => visualViewport.scale)], [100, 1]);
}));

test("a pinch zooms the map, and a finger then turns it", () => withHand(site, "phone", {}, async (app, hand) => {
  await app.open("?step=100");
  const [map, middle] = ["watch / Map of the search", hand.at("watch / Map of the search", 0.5, 0.3)];
  const spread = (way) => [moved(middle, 15 * way, 0), moved(middle, 55 * way, 0)];
  assert.ok(await changes(app, hand, map, () => hand.drag(spread(-1), spread(1))));
  assert.ok(await changes(app, hand, map, () => hand.drag([moved(middle, -30, 0), moved(middle, 30, 0)])));
  assert.deepEqual([await app.step(), await app.page.evaluate(() => visualViewport.scale)], [100, 1]);
}));

test("embedded, a swipe scrolls the page, even from the timeline, and a drag still seeks", () => withHand(site, "phone", {}, async (outer, hand) => {
  const app = await outer.embed({ query: "step=100" });
  await app.reaches({ state: "paused", step: 100 });
  const onTimeline = hand.at("watch / Timeline", 0.8, 0.6);
  await hand.drag([onTimeline, moved(onTimeline, 0, -200)]);
  await app.page.waitForFunction(() => scrollY > 100);
  await hand.rest();
  await app.page.evaluate(() => scrollTo(0, 0));
  await hand.press({ x: 200, y: 200 });
  await hand.rest();
  assert.equal(await app.step(), 100);
  await hand.drag([onTimeline, hand.at("watch / Timeline", 0.5, 0.6)]);
  await app.reaches({ step: 17868 / 2 });
}));

test("a frame that was loaded hidden is laid out when it is shown", () => withHand(site, "desktop", {}, async (outer, hand) => {
  const app = await outer.embed({ query: "step=1", attributes: "hidden" });
  await app.frame.waitForFunction(() => document.querySelector("#board").tabIndex === 0, null, { polling: 200 });
  await hand.rest();
  await hand.rest();
  await app.page.$eval("iframe", (frame) => (frame.hidden = false));
  await app.showsQueens(8, [[0, 0]]);
  assert.ok((await app.board()).side > 400);
}));

test("new glyphs are there in the first frame that needs them", () => withPage(site, { reducedMotion: "reduce" }, async (app) => {
  await app.open("?step=1&panels=none&notation=chess");
  await app.frames(30);
  // The observer runs straight after each frame, while its pixels can still be read.
  await app.page.evaluate(() => {
    const [canvas, status] = ["#board", "#status"].map((selector) => document.querySelector(selector));
    const sentence = new OffscreenCanvas(560, 56).getContext("2d");
    window.sentences = [];
    new MutationObserver(() => {
      sentence.drawImage(canvas, 0, -540);
      if (status.dataset.step === "2") window.sentences.push(sentence.getImageData(0, 0, 560, 56).data.join());
    }).observe(status, { attributes: true });
  });
  await app.keys("ArrowRight");
  await app.frames(30);
  const [frames, kinds] = await app.page.evaluate(() => [window.sentences.length, new Set(window.sentences).size]);
  assert.ok(frames > 1 && kinds === 1, `${kinds} looks in ${frames} frames`);
}));

test("a trackpad's pinch zooms the tree, and elsewhere the page", () => withHand(site, "desktop", {}, async (app, hand) => {
  await app.open("?size=5&step=100&panels=tree");
  await app.page.evaluate(() => addEventListener("wheel", (event) => setTimeout(() => (window.taken = event.defaultPrevented)), true));
  const pinch = (point) => hand.session.send("Input.dispatchMouseEvent", { type: "mouseWheel", ...point, deltaX: 0, deltaY: 20, modifiers: 2 });
  const corner = await hand.restOn(hand.at("tree / Nodes of the search tree", 0.02, 0.02));
  assert.ok(await changes(app, hand, "tree / Nodes of the search tree", () => pinch(corner)));
  assert.equal(await app.page.evaluate(() => window.taken), true);
  await pinch({ x: 200, y: 200 });
  await app.page.waitForFunction(() => window.taken === false);
}));

test("the wheel scrolls as far on a dense screen as on a plain one", async () => {
  const steps = [];
  for (const deviceScaleFactor of [1, 2]) {
    await withHand(site, "desktop", { deviceScaleFactor }, async (app, hand) => {
      await app.open("?step=17000&panels=log");
      await hand.restOn("log / Route log");
      await app.page.dispatchEvent("#board", "wheel", { deltaY: -480 });
      await hand.press("log / Route log");
      steps.push(await until("a jump to the route", async () => (await app.step()) !== 17000 && app.step()));
    });
  }
  assert.equal(steps[1], steps[0]);
});

test("on a Mac, Cmd Z undoes and Cmd Shift Z redoes", () => withPage(site, { ...CLIPBOARD, userAgent: "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)" }, async (app) => {
  await app.open();
  await paste(app, "b4");
  for (const [query, key] of [["?position=b4&edit", "Meta+z"], ["?edit", "Meta+Shift+z"]]) {
    await app.hasQuery(query);
    await app.keys(key);
  }
  await app.hasQuery("?position=b4&edit");
}));

test("a paste goes to something editable, as Safari requires, and the keys come back with Ctrl still down", () => withPage(site, CLIPBOARD, async (app) => {
  await app.open();
  await app.page.evaluate(() => navigator.clipboard.writeText("b4"));
  await app.page.evaluate(() => addEventListener("paste", (event) => (window.pastedInto = event.target.tagName), true));
  await app.page.keyboard.down("Control");
  await app.keys("v");
  await app.hasQuery("?position=b4&edit");
  assert.equal(await app.page.evaluate(() => window.pastedInto), "TEXTAREA");
  await app.keys("z");
  await app.hasQuery("?edit");
}));

test("7 MB of text is refused at once, on the board and in a field", () => withPage(site, CLIPBOARD, async (app) => {
  await app.open();
  await paste(app, "x".repeat(7e6));
  await app.says("over 1 MiB");
  await app.keys("g", "4");
  await paste(app, "x".repeat(7e6));
  assert.equal(await app.page.getByLabel("Number").inputValue(), "4");
  await app.keys("2", "Enter");
  await app.reaches({ step: 42 });
}));

test("Tab and Escape work from within a field", () => withPage(site, {}, async (app) => {
  await app.open();
  await app.keys("g", "7", "Tab", "Shift+Tab", "7", "Tab", "Enter");
  await app.reaches({ step: 77 });
  await app.keys("g", "Escape", "ArrowRight");
  await app.reaches({ step: 78 });
  assert.equal(await app.page.locator("#fields > *").count(), 0);
}));

test("it works under the developer tools' emulation of a phone", () => withHand(site, "phone", { onlyEmulatesDensity: true }, async (app, hand) => {
  await app.open("?step=100");
  await hand.press("watch / Step forward");
  await app.reaches({ step: 101 });
}));

test("a finger drags a queen, also on an embedded board", () => withHand(site, "phone", {}, async (outer, hand) => {
  const app = await outer.embed({ query: "edit" });
  await app.hasLoaded();
  const hasQueenOn = (square) => app.frame.waitForFunction((square) => new URLSearchParams(location.search).get("position") === square, square);
  await hand.press(hand.square("edit", 2, 6));
  await hasQueenOn("c2");
  await hand.drag([hand.square("edit", 2, 6), hand.square("edit", 3, 1)]);
  await hasQueenOn("d7");
  assert.equal(await app.page.evaluate(() => scrollY), 0);
}));

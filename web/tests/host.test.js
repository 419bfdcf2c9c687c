// `window.queensHost`, called as the app would call it.

import assert from "node:assert/strict";
import { test } from "node:test";

import { CLIPBOARD, withServer } from "./support/browser.js";
import { sendWithStubApp, startStubApp, takeEvent, withStubApp } from "./support/stub-app.js";
import { waitFor } from "./support/wait.js";

/** @type {PageField} */
const FIELD = {
  label: "Your program",
  hint: "",
  text: "",
  maxCharacters: 40,
  isMultiline: false,
  code: null,
  work: null,
  isReadOnly: false,
  hasFocus: true,
  area: [0.1, 0.1, 0.9, 0.9],
  visibleArea: [0, 0, 1, 1],
  fontSize: 0.02,
};

/**
 * @param {import("./support/app-page.js").AppPage} app
 * @param {PageField[]} fields
 */
function showFields(app, fields) {
  /** @type {Claims} */
  const claims = {
    keepsTab: true,
    keepsShiftTab: true,
    scrollingAreas: [],
    zoomingAreas: [],
    fields,
    isDark: true,
  };
  return app.page.evaluate((json) => window.queensHost.claim(json), JSON.stringify(claims));
}

/**
 * Makes the mirror hold one button, with the id 7.
 * @param {import("./support/app-page.js").AppPage} app
 * @param {string} text
 */
function showButton(app, text) {
  /** @type {MirrorChanges} */
  const changes = {
    changed: [
      { id: "root", attributes: [], text: "", place: [0, 0, 0, 0], children: ["7"] },
      {
        id: "7",
        attributes: [
          ["role", "button"],
          ["data-focuses", "true"],
          ["data-clicks", "true"],
        ],
        text,
        place: [10, 10, 100, 40],
        children: [],
      },
    ],
    removed: [],
    focus: null,
  };
  return app.page.evaluate((json) => window.queensHost.reflect(json), JSON.stringify(changes));
}

/**
 * @param {import("./support/app-page.js").AppPage} app
 * @param {AppState} state
 * @param {number} step
 */
function report(app, state, step) {
  return app.page.evaluate(
    ({ state, step }) => window.queensHost.report(state, String(step), "0", "A sentence", ""),
    { state, step },
  );
}

test("the app takes over only at the early board's step, with the focus on the same button", () =>
  withServer(sendWithStubApp, {}, async (app) => {
    await startStubApp(app, "?step=5");
    await app.page.getByRole("button", { name: "Step forward" }).focus();
    await app.pressKeys("Enter");
    await report(app, "paused", 5);
    assert.equal(await takeEvent(app, "link"), `${app.site.address}?step=6`);
    await report(app, "playing", 3);
    assert.equal(await app.state(), "loading");
    await report(app, "paused", 6);
    await app.waitForStatus({ state: "paused", step: 6 });
    await app.page.locator("#cover").waitFor({ state: "hidden" });
    await showButton(app, "Step forward");
    assert.equal(await takeEvent(app, "focus"), "7");
  }));

test("a failure covers the canvas and stops the app", () =>
  withStubApp({}, async (app) => {
    await app.page.evaluate(() => window.queensHost.fail("no { $cause }"));
    await takeEvent(app, "stop");
    assert.equal(await app.state(), "error");
    assert.match(await app.page.textContent("#message"), /^Something went wrong.*\(no \{ \$cause \}\)$/);
    assert.ok(await app.page.isVisible("#reload"));
  }));

test("a copy comes back with its notice, and a download with the page's own", () =>
  withStubApp(CLIPBOARD, async (app) => {
    await app.page.evaluate(() => window.queensHost.copy("2413", "Copied the board"));
    assert.equal(await takeEvent(app, "info"), "Copied the board");
    assert.equal(await app.waitForClipboard("2"), "2413");

    const download = app.page.waitForEvent("download");
    await app.page.evaluate(() => window.queensHost.download("board.txt", Uint8Array.of(81)));
    assert.equal((await download).suggestedFilename(), "board.txt");
    assert.equal(await takeEvent(app, "info"), "Sent board.txt to your downloads");
  }));

test("a paste and a short file come whole, and a long file as a log", () =>
  withStubApp(CLIPBOARD, async (app) => {
    await app.paste("b4");
    assert.equal(await takeEvent(app, "paste"), "b4");
    await app.dropFile("board.txt", "2413");
    assert.deepEqual(await takeEvent(app, "drop"), { name: "board.txt", text: "2413" });

    const log = "place 0 1\n".repeat(150_000);
    await app.dropFile("long.log", log);
    assert.equal(await takeEvent(app, "dropLog"), "long.log");
    await app.page.evaluate(() => window.queensHost.readDroppedLog());
    await takeEvent(app, "outputEnded");
    const chunks = [await takeEvent(app, "output"), await takeEvent(app, "output")];
    assert.ok(chunks.join("") === log);
  }));

test("the address and the kept work outlast a reload", () =>
  withStubApp({}, async (app) => {
    await app.page.evaluate(() => window.queensHost.setLink("?step=9", "?edit\n"));
    await app.waitForQuery("?step=9");
    await startStubApp(app, "?step=9");
    assert.equal(await app.page.evaluate(() => window.queensHost.keptWork()), "?edit\n");
  }));

test("a screen reader's click is an event, and a mouse's press goes to the canvas", () =>
  withStubApp({}, async (app) => {
    await showButton(app, "Play");
    const button = app.page.getByRole("button", { name: "Play" });
    await button.dispatchEvent("click");
    assert.equal(await takeEvent(app, "click"), "7");

    await app.page.evaluate(() => {
      window.seen = [];
      document
        .querySelector("canvas")
        .addEventListener("pointerdown", ({ offsetX, offsetY }) => window.seen.push(`${offsetX} ${offsetY}`));
    });
    await button.click();
    assert.deepEqual(await app.page.evaluate(() => window.seen), ["60 30"]);
  }));

test("a field reports its edits, and the app's older text does not undo them", () =>
  withStubApp(CLIPBOARD, async (app) => {
    await showFields(app, [FIELD]);
    await app.pressKeys("4", "2");
    await showFields(app, [{ ...FIELD, text: "4" }]);
    await app.paste("x".repeat(50));
    await app.pressKeys("Enter");
    for (const change of ["focused", { edited: "4" }, { edited: "42" }, "refused", "entered"]) {
      assert.deepEqual(await takeEvent(app, "field"), { label: FIELD.label, change });
    }
    assert.equal(await app.page.getByLabel(FIELD.label).inputValue(), "42");
    await showFields(app, []);
    assert.equal(await app.page.evaluate(() => document.activeElement.id), "board");
  }));

test("the code editor opens on its line, and indents as the program does", () =>
  withStubApp({}, async (app) => {
    const code = { indent: "\t", firstLine: 2, markedLines: [1] };
    await showFields(app, [{ ...FIELD, isMultiline: true, text: "def f():\n\treturn 1", code }]);
    await app.page.waitForSelector(".cm-content:focus");
    await app.page.keyboard.type("if n:\n");
    await waitFor("the edit", async () => {
      const { change } = await takeEvent(app, "field");
      return change.edited === "def f():\n\tif n:\n\t\treturn 1";
    });
    await app.pressKeys("Control+Enter");
    assert.equal((await takeEvent(app, "field")).change, "entered");
  }));

test("a worker takes bytes, gives bytes, and then ends", () =>
  withStubApp({}, async (app) => {
    // `Order` of src/worker/protocol.rs: the link's length, the link, and the number of `Task::ListRoutes`.
    const order = [7, ...Buffer.from("?size=4"), 1];
    const hasWorkers = await app.page.evaluate((order) => {
      window.seen = [];
      const hasWorkers = window.queensHost.connectWorkers((_, report) => {
        // A report starts with the number of its routes.
        window.seen.push(report instanceof Uint8Array ? `${report[0]} routes` : String(report));
        return true;
      });
      window.queensHost.startWorker(Uint8Array.from(order));
      return hasWorkers;
    }, order);
    assert.ok(hasWorkers);
    await app.page.waitForFunction(() => window.seen.includes("undefined"));
    assert.deepEqual(await app.page.evaluate(() => window.seen), ["2 routes", "undefined"]);
  }));

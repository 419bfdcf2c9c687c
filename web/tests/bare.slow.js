// A bare figure in someone else's page.

import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import { test } from "node:test";

import { withServer } from "./support/browser.js";
import { FIRST_SOLUTION } from "./support/screenshot.js";
import { isAppModule, sendFile } from "./support/server.js";

test("a bare figure takes over from the early board in place, and cannot wander", async () => {
  const download = new EventEmitter();
  const isAllowed = once(download, "allow");
  /** @type {import("./support/server.js").SendFile} */
  function sendAppWhenAllowed(response, file) {
    if (isAppModule(file)) isAllowed.then(() => sendFile(response, file));
    else sendFile(response, file);
  }
  await withServer(sendAppWhenAllowed, { viewport: { width: 400, height: 420 } }, async (outer) => {
    const query = "step=981&to=982&bare";
    const app = await outer.embed({ query });
    await app.waitForStatus({ state: "loading", step: 981 });
    const stepForward = app.frame.getByRole("button", { name: "Step forward" });
    await stepForward.click({ delay: 80 });
    await stepForward.click({ delay: 80 });
    await app.waitForStatus({ state: "loading", step: 982 });
    const earlyBoard = await app.waitForBoard();

    download.emit("allow");
    await app.waitForStatus({ state: "paused", step: 982 });
    assert.deepEqual(await app.waitForBoard(), earlyBoard);
    const buttons = app.frame.locator("#mirror").getByRole("button");
    await buttons.first().waitFor({ state: "attached" });
    assert.deepEqual(await buttons.allTextContents(), ["Step back", "Play", "Step forward"]);

    await app.pressKeys("ArrowRight", "n", "e", "c", "s", "+", "1", "i", "Escape");
    await app.dropFile("solve.py", "print(1)");
    await app.waitForFrames();
    await app.waitForQueens(8, FIRST_SOLUTION);
    await app.pressKeys("Home");
    await app.waitForStatus({ state: "paused", step: 981 });
    assert.equal(await buttons.count(), 3);
    assert.equal(new URL(app.frame.url()).search, `?${query}`);
    assert.equal(await app.frame.evaluate(() => localStorage.getItem("queens.history")), null);
  });
});

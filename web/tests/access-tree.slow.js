// The page through its accessibility tree.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { CLIPBOARD, withPage } from "./support/browser.js";
import { findByRole, userOf } from "./support/chromium-user.js";
import { serve } from "./support/server.js";
import { BY_MOUSE, WITHOUT_SIGHT } from "./support/tasks.js";
import { waitFor } from "./support/wait.js";

const site = await serve();
after(site.close);

for (const [name, task] of Object.entries(WITHOUT_SIGHT)) {
  test(`without sight: ${name}`, () => withPage(site, {}, (app) => task(userOf(app))));
}

test("copying starts within the press, as Safari requires", () =>
  withPage(site, CLIPBOARD, async (app) => {
    await app.page.addInitScript(() => {
      const { clipboard } = navigator;
      const { write, writeText } = clipboard;
      const refuse = () => Promise.reject(new Error("not within a press"));
      clipboard.write = (items) => (window.event?.isTrusted ? write.call(clipboard, items) : refuse());
      clipboard.writeText = (text) => (window.event?.isTrusted ? writeText.call(clipboard, text) : refuse());
      document.execCommand = () => false;
    });
    await BY_MOUSE["copying a link"](userOf(app));
  }));

test("the mirror lies on what is painted, does not change while paused, and changes slowly during play", () =>
  withPage(site, {}, async (app) => {
    await app.open("?step=2726&speed=50");
    const { left, top, side } = await app.waitForBoard();
    const cell = await findByRole(app, "gridcell", "(7, 7)");
    const { x, y, width, height } = await cell.boundingBox();
    const lastSquareMiddle = (7.5 * side) / 8;
    assert.ok(
      Math.hypot(x + width / 2 - (left + lastSquareMiddle), y + height / 2 - (top + lastSquareMiddle)) < 4,
    );
    await app.page.evaluate(() => {
      window.count = 0;
      new MutationObserver(() => window.count++).observe(document.getElementById("mirror"), {
        subtree: true,
        childList: true,
        attributes: true,
      });
    });
    // How long the first frames take depends on the machine.
    await waitFor("the mirror to be still", async () => {
      await app.page.evaluate(() => {
        window.count = 0;
      });
      await sleep(4000);
      return app.page.evaluate(() => window.count === 0);
    });
    const start = Date.now();
    await app.pressKeys("Space");
    await app.page.waitForFunction(() => Number(document.getElementById("status").dataset.step) > 2926);
    const updates = await app.page.evaluate(() => window.count);
    assert.ok(updates > 0 && updates <= 3 + (Date.now() - start) / 1000, `${updates} updates`);
    assert.equal(await app.page.locator("#mirror :is([aria-live], [role=alert], [role=status])").count(), 0);
  }));

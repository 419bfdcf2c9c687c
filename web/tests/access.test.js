// The page through its accessibility tree.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { CLIPBOARD, serve, until, withPage } from "./site.js";
import { BY_MOUSE, WITHOUT_SIGHT } from "./tasks.js";
import { userOf } from "./user.js";

const site = await serve();
after(site.close);

for (const [name, task] of Object.entries(WITHOUT_SIGHT)) test(`without sight: ${name}`, () => withPage(site, {}, (app) => task(userOf(app))));

test("copying starts within the press, as Safari requires", () => withPage(site, CLIPBOARD, async (app) => {
  await app.page.addInitScript(() => {
    for (const way of ["write", "writeText"]) {
      const write = navigator.clipboard[way].bind(navigator.clipboard);
      navigator.clipboard[way] = (data) => (window.event?.isTrusted ? write(data) : Promise.reject(new Error("not within a press")));
    }
    document.execCommand = () => false;
  });
  await BY_MOUSE["copying a link"](userOf(app));
}));

test("the mirror lies on what is painted, is still at rest, and is slow during play", () => withPage(site, {}, async (app) => {
  await app.open("?step=2726&speed=50");
  const [board, square] = [await app.board(), await (await userOf(app).find("gridcell", "(7, 7)")).boundingBox()];
  const [x, y] = board.at(8, 7, 7);
  assert.ok(Math.hypot(square.x + square.width / 2 - x, square.y + square.height / 2 - y) < 4);
  await app.page.evaluate(() => {
    window.updates = 0;
    new MutationObserver(() => window.updates++).observe(document.getElementById("mirror"), { subtree: true, childList: true, attributes: true });
  });
  // How long the first frames take depends on the machine.
  await until("the mirror to be still", async () => {
    await app.page.evaluate(() => (window.updates = 0));
    await sleep(4000);
    return app.page.evaluate(() => window.updates === 0);
  });
  const start = Date.now();
  await app.keys("Space");
  await app.page.waitForFunction(() => document.getElementById("status").dataset.step > 2926);
  const updates = await app.page.evaluate(() => window.updates);
  assert.ok(updates > 0 && updates <= 3 + (Date.now() - start) / 1000, `${updates} updates`);
  assert.equal(await app.page.locator("#mirror :is([aria-live], [role=alert], [role=status])").count(), 0);
}));

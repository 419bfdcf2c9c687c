// Before the app has come, where it cannot run, and beside it in a worker.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { PNG } from "pngjs";

import { DIST, serve, withPage } from "./site.js";

const FIRST_ROUTE = [0, 4, 7, 5, 2, 6, 1, 3].map((x, y) => [x, y]);
const isLarge = (name) => /^queens-.*wasm$/.test(name);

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
    await app.keys("ArrowLeft", "Tab");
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
    await app.page.locator("#mirror :focus").filter({ hasText: "Step forward" }).waitFor({ state: "attached" });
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
    for (const [width, height] of [[375, 553], [553, 375], [844, 340]]) {
      await app.page.setViewportSize({ width, height });
      await app.frames();
      const { left, top, side } = await app.board();
      const boxes = [{ x: left, y: top, width: side, height: side }];
      for (const id of ["sentence", "steps", "message"]) boxes.push(await app.page.locator(`#${id}`).boundingBox());
      const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
      assert.ok(boxes.every((box, at) => box.y + box.height <= height && !boxes.slice(0, at).some((other) => overlap(box, other))), `at ${width}`);
    }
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

test("a link in a chat has a title, a description and a picture", () => {
  const page = readFileSync(join(DIST, "index.html"), "utf8");
  const [title, description, image] = ["title", "description", "image"].map((name) => page.match(`property="og:${name}" content="([^"]+)"`)[1]);
  const { width, height } = PNG.sync.read(readFileSync(join(DIST, image.split("/").at(-1))));
  assert.deepEqual([/backtracking/.test(title), /queens/.test(description), width, height], [true, true, 1200, 630]);
});

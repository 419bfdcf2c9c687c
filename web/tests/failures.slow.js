// Whatever goes wrong, the page says so.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";

import { withHand } from "./hand.js";
import { DIST, limitTextures, serve, withPage } from "./site.js";

const site = await serve();
after(site.close);
const MAY_FAIL = { mayFail: true };

async function explains(app, text) {
  await app.reaches({ state: "error" });
  assert.ok(await app.page.isVisible("#message"));
  assert.match(await app.page.textContent("#message"), text);
}

async function withHost(send, options, use) {
  const host = await serve(send);
  await withPage(host, options, use).finally(host.close);
}

/** A host that sends the first megabyte of the app, and then does this. */
const cutShort = (end) => (response, headers, bytes) => {
  response.writeHead(200, headers);
  if (headers["content-type"] === "application/wasm" && bytes.length > 2e6) response.write(bytes.subarray(0, 1e6), () => end(response));
  else response.end(bytes);
};

const withPolicy = (policy) => (response, headers, bytes) => response.writeHead(200, { ...headers, "content-security-policy": policy }).end(bytes);

test("what stops it from starting is named", () => withPage(site, MAY_FAIL, async (app) => {
  await app.page.goto(pathToFileURL(join(DIST, "index.html")).href);
  await explains(app, /needs a web server/);
  for (const pattern of ["**/*.wasm", "**/queens-*.js", "**/host-*.js", "**/*.css"]) {
    await app.page.route(pattern, (route) => route.abort());
    await app.open();
    await explains(app, /could not be downloaded/);
    await app.page.unroute(pattern);
  }
  // The engine panics when its canvas is missing.
  await app.page.addInitScript(() => (document.querySelector = () => null));
  await app.open();
  await explains(app, /Something went wrong.*panicked/s);
  await app.page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await app.open("?program");
  await explains(app, /needs WebGL2/);
}));

test("a download that is cut part-way says so", () => withHost(cutShort((response) => response.destroy()), MAY_FAIL, async (app) => {
  await app.open();
  await explains(app, /could not be downloaded/);
}));

test("a download that stalls says so, and offers a reload", () => withHost(cutShort(() => {}), MAY_FAIL, async (app) => {
  await app.page.goto(app.site.address, { waitUntil: "commit" });
  await app.says("The download has stalled");
  assert.ok(await app.page.isVisible("#reload"));
}));

test("a strict host runs it, or is told what to allow", async () => {
  await withHost(withPolicy("default-src 'self'; script-src 'self' 'wasm-unsafe-eval'"), {}, async (app) => {
    await app.open("?step=1");
    await app.showsQueens(8, [[0, 0]]);
  });
  await withHost(withPolicy("script-src 'self'"), MAY_FAIL, async (app) => {
    await app.open();
    await explains(app, /'wasm-unsafe-eval'/);
  });
  await withHost(withPolicy("script-src 'none'"), MAY_FAIL, async (app) => {
    await app.page.goto(app.site.address);
    await app.page.getByText("its scripts have not run").waitFor();
  });
});

test("it starts on a phone whose pixel ratio is high and whose textures are small", () => {
  const phone = { viewport: { width: 412, height: 915 }, deviceScaleFactor: 3.5, hasTouch: true, isMobile: true };
  return withPage(site, phone, async (app) => {
    await limitTextures(app.page, 4096);
    await app.open("?step=1");
    await app.showsQueens(8, [[0, 0]]);
  });
});

test("an error of the graphics driver is shown", () => withPage(site, MAY_FAIL, async (app) => {
  await app.page.addInitScript(() => (WebGL2RenderingContext.prototype.getProgramParameter = () => false));
  await app.open();
  await explains(app, /graphics driver reported an error/);
}));

test("running out of memory is shown", () => withPage(site, MAY_FAIL, async (app) => {
  await app.page.addInitScript(() => {
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = async (...values) => (window.app = await instantiate(...values));
  });
  await app.open();
  await app.page.evaluate(() => {
    // The app gets no more memory once all that it can address is taken.
    const { memory } = window.app.exports;
    memory.grow(65536 - memory.buffer.byteLength / 65536);
  });
  // A strip as a PNG takes some tens of megabytes.
  for (const key of ["Shift+E", ...[3, 4, 5].flatMap((tabs) => [...Array(tabs).fill("Tab"), "Enter"])]) {
    // The memory may run out sooner, and further keys would then press Reload.
    if ((await app.page.getAttribute("#status", "data-state")) !== "error") await app.keys(key);
  }
  await explains(app, /run out of memory/);
}));

test("after a lost context the app stops", () => withPage(site, MAY_FAIL, async (app) => {
  await app.page.addInitScript(() => {
    const request = window.requestAnimationFrame;
    window.framesAskedFor = 0;
    window.requestAnimationFrame = (callback) => (window.framesAskedFor++, request(callback));
  });
  await app.open("?speed=5&play");
  await app.page.$eval("#board", (canvas) => canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await explains(app, /graphics context/);
  const framesAfter = (milliseconds) => sleep(milliseconds).then(() => app.page.evaluate(() => window.framesAskedFor));
  assert.equal(await framesAfter(2000), await framesAfter(2000));
}));

test("a download that the frame's sandbox forbids is explained, also across origins", async () => {
  const other = await serve();
  await withHand(site, "desktop", MAY_FAIL, async (outer, hand) => {
    for (const origin of [site.origin, other.origin]) {
      const app = await outer.embed({ origin, query: "step=100", attributes: 'sandbox="allow-scripts allow-same-origin"' });
      await app.reaches({ state: "paused" });
      await hand.choose("Export");
      await hand.press("export / Download");
      await app.says("forbids downloads");
    }
  }).finally(other.close);
});

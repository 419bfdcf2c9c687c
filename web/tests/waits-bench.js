// Times the page's waits: for a link's board on a slow line, for an index, and for a seek. QUEENS_DIST names another build.
// Usage: node web/tests/waits-bench.js [SIZE]

import { gzipSync } from "node:zlib";

import { CLIPBOARD, paste, serve, withPage } from "./site.js";

const [SIZE, SEEKS, PATIENCE] = [Number(process.argv[2] ?? 16), 200, 900_000];
const SLOW_LINE = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const secondsSince = (start) => `${((performance.now() - start) / 1000).toFixed(1)} s`;

const packed = new Map();
const site = await serve((response, headers, bytes, name) => {
  if (!packed.has(name)) packed.set(name, gzipSync(bytes));
  response.writeHead(200, { ...headers, "content-encoding": "gzip", "content-length": packed.get(name).length }).end(packed.get(name));
});

/** A frame's work runs from its animation callback to the end of the microtasks that it leaves. */
function logFrames() {
  window.log = [];
  const [request, report] = [window.requestAnimationFrame, window.queensHost.report];
  let start;
  window.requestAnimationFrame = (callback) => request((time) => ((start = performance.now()), callback(time)));
  window.queensHost.report = (state, ...rest) => {
    const began = start;
    if (began) queueMicrotask(() => queueMicrotask(() => window.log.push({ state, milliseconds: performance.now() - began })));
    start = undefined;
    report(state, ...rest);
  };
}

async function summary(app, what) {
  const log = await app.page.evaluate(() => window.log.splice(0));
  const times = log.map((frame) => frame.milliseconds).sort((a, b) => a - b);
  const at = (share) => times[Math.floor((times.length - 1) * share)].toFixed(1);
  const long = times.filter((time) => time > 8).length;
  console.log(`${what}: ${times.length} frames, median ${at(0.5)} ms, worst ${at(1)} ms, ${long} over 8 ms`);
  return log;
}

// A small page, because software rendering would otherwise take nearly all the time.
const SMALL = { viewport: { width: 360, height: 400 }, ...CLIPBOARD };

await withPage(site, SMALL, async (app) => {
  app.page.setDefaultTimeout(PATIENCE);
  // The first frames prepare shaders and fonts, which is not the index's doing, so a smaller board goes first.
  await app.open("?size=15&panels=none&step=1");
  await app.keys("ArrowRight", "End");
  await app.reaches({ state: "finished" });
  await app.page.evaluate(logFrames);
  const start = performance.now();
  await paste(app, `${site.address}?size=${SIZE}&panels=none&step=1`);
  await app.reaches({ step: 1 });
  await app.keys("End");
  await app.reaches({ state: "finished" });
  await summary(app, `from the link to the end of ${SIZE} × ${SIZE} in ${secondsSince(start)}`);

  for (let seek = 1; seek <= SEEKS; seek++) {
    await app.page.mouse.click(20 + 320 * ((seek * 0.618034) % 1), 332);
    await app.frames(3);
  }
  const late = (await summary(app, `${SEEKS} seeks`)).filter((frame) => frame.state === "playing").length;
  console.log(`seeks that did not arrive within their own frame: ${late}; the last was to step ${await app.step()}`);
});

await withPage(site, SMALL, async (app) => {
  app.page.setDefaultTimeout(PATIENCE);
  const session = await app.page.context().newCDPSession(app.page);
  await session.send("Network.emulateNetworkConditions", SLOW_LINE);
  const start = performance.now();
  await app.page.goto(`${site.address}?step=982`, { waitUntil: "commit" });
  await app.reaches({ step: 982 });
  console.log(`at 1.6 Mbit/s, the board and its sentence after ${secondsSince(start)}`);
  await app.reaches({ state: "paused" });
  console.log(`and the app after ${secondsSince(start)}`);
});
site.close();

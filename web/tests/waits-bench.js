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

/** Prints the time of the app's frames, by the clock and by the processor, which leaves out their waits for a core. */
async function timeFrames({ page }, what, act) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  const start = performance.now();
  await act();
  const seconds = secondsSince(start);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  // The shorter callbacks are this script's own.
  const frames = traceEvents.filter(({ name, tdur }) => name === "FireAnimationFrame" && tdur > 700);
  console.log(`${what}: ${seconds}, ${frames.length} frames`);
  for (const [clock, key] of [["clock", "dur"], ["processor", "tdur"]]) {
    const times = frames.map((frame) => frame[key] / 1000).sort((a, b) => a - b);
    const [median, worst] = [times[times.length >> 1], times.at(-1)].map((time) => time.toFixed(1));
    console.log(`  by the ${clock}: median ${median} ms, worst ${worst} ms, ${times.filter((time) => time > 8).length} over 8 ms`);
  }
}

// A small page, because software rendering would otherwise take nearly all the time.
const SMALL = { viewport: { width: 360, height: 400 }, ...CLIPBOARD };

await withPage(site, SMALL, async (app) => {
  app.page.setDefaultTimeout(PATIENCE);
  // The first frames prepare shaders and fonts, which is not the index's doing, so a smaller board goes first.
  await app.open("?size=15&panels=none&step=1");
  await app.keys("ArrowRight", "End");
  await app.reaches({ state: "finished" });
  await timeFrames(app, `from its link to the end of ${SIZE} × ${SIZE}`, async () => {
    await paste(app, `${site.address}?size=${SIZE}&panels=none&step=1`);
    await app.reaches({ step: 1 });
    await app.keys("End");
    await app.reaches({ state: "finished" });
  });
  // Where there is no element to find it by, it is where the first release has it.
  const slider = app.page.getByRole("slider", { name: "Timeline" });
  const { x, y, width, height } = (await slider.count()) ? await slider.boundingBox() : { x: 20, y: 322, width: 320, height: 20 };
  const steps = new Set();
  await timeFrames(app, `${SEEKS} seeks`, async () => {
    for (let seek = 1; seek <= SEEKS; seek++) {
      await app.page.mouse.click(x + width * ((seek * 0.618034) % 1), y + height / 2);
      await app.frames(3);
      steps.add(await app.step());
    }
  });
  console.log(`  they landed on ${steps.size} different steps`);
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

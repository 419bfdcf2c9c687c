// Times the page's frames while it indexes 16 × 16, and then its seeks. Usage: node web/tests/seek-bench.js

import { serve, withPage } from "./site.js";

const SEEKS = 200;
const site = await serve();
// A small page, because software rendering would otherwise take nearly all the time.
await withPage(site, { viewport: { width: 360, height: 400 } }, async (app) => {
  app.page.setDefaultTimeout(900_000);
  await app.open("?size=16&panels=none&step=1");
  // A frame's work runs from its animation callback to its report.
  await app.page.evaluate(() => {
    window.log = [];
    const [request, report] = [window.requestAnimationFrame, window.queensHost.report];
    let start;
    window.requestAnimationFrame = (callback) => request((time) => ((start = performance.now()), callback(time)));
    window.queensHost.report = (state, ...rest) => {
      if (start) window.log.push({ state, milliseconds: performance.now() - start });
      start = undefined;
      report(state, ...rest);
    };
  });
  const summary = async (what) => {
    const log = await app.page.evaluate(() => window.log.splice(0));
    const times = log.map((frame) => frame.milliseconds).sort((a, b) => a - b);
    const at = (share) => times[Math.floor((times.length - 1) * share)].toFixed(1);
    console.log(`${what}: ${times.length} frames, median ${at(0.5)} ms, 99th percentile ${at(0.99)} ms, worst ${at(1)} ms`);
    return log;
  };

  for (let press = 0; press < 50; press++) await app.page.keyboard.press("ArrowRight", { delay: 20 });
  await app.reaches({ step: 51 });
  console.log("all 50 key presses arrived while the index was being built");
  await app.keys("End");
  await app.reaches({ state: "finished", routes: 14772512 });
  await summary("indexing");

  for (let seek = 1; seek <= SEEKS; seek++) {
    await app.page.mouse.click(20 + 320 * ((seek * 0.618034) % 1), 332);
    await app.frames(3);
  }
  const late = (await summary(`${SEEKS} seeks`)).filter((frame) => frame.state === "playing").length;
  console.log(`seeks that did not arrive within their own frame: ${late}; the last was to step ${await app.page.getAttribute("#status", "data-step")}`);
});
site.close();

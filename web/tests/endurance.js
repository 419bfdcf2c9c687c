// The page's half of .ci/endurance.

import { serve, withPage } from "./site.js";

const [link, minutes] = process.argv.slice(2);
const site = await serve();
await withPage(site, {}, async (app) => {
  const tools = await app.page.context().newCDPSession(app.page);
  await app.page.addInitScript(() => {
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = async (...values) => (window.started = await instantiate(...values));
  });
  await app.open(link);
  for (let minute = 1; minute <= minutes; minute++) {
    await app.page.waitForTimeout(60_000);
    await app.reaches({ state: "playing" });
    await tools.send("HeapProfiler.collectGarbage");
    const { usedSize } = await tools.send("Runtime.getHeapUsage");
    const wasm = await app.page.evaluate(() => window.started.exports.memory.buffer.byteLength);
    console.log(`page, minute ${minute}: ${(wasm / 1e6).toFixed(1)} MB of WebAssembly memory, ${(usedSize / 1e6).toFixed(1)} MB of JavaScript heap`);
  }
});
site.close();

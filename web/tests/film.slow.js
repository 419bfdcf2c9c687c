// Films that the page makes, decoded by the browser.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";

import { withPage } from "./support/browser.js";
import { userOf } from "./support/chromium-user.js";
import { serve } from "./support/server.js";

const site = await serve();
after(site.close);

/**
 * @param {import("./support/app-page.js").AppPage} app
 * @param {string} format The label of the format's button.
 * @param {number} seconds
 */
async function startFilm(app, format, seconds) {
  await app.open("?size=4&step=5");
  const user = userOf(app);
  for (const label of ["Export", "Film", format]) await user.activate("button", label);
  await app.page.getByLabel("Length in seconds").last().fill(String(seconds));
  await app.waitForFrames();
  await user.press("button", "Download");
}

for (const format of ["MP4", "WebM"]) {
  test(`${format}: the encoder is fetched only for a film, which has its size and length`, () =>
    withPage(site, {}, async (app) => {
      /** @type {string[]} */
      const fetched = [];
      app.page.on("request", (request) => fetched.push(request.url()));
      const download = app.page.waitForEvent("download", { timeout: 300_000 });
      await startFilm(app, format, 2);
      const bytes = await readFile(await (await download).path());
      assert.equal(fetched.filter((address) => address.includes("/video-")).length, 1);

      const player = await app.page.context().newPage();
      const address = `data:video/${format.toLowerCase()};base64,${bytes.toString("base64")}`;
      await player.setContent(`<video src="${address}"></video>`);
      await player.waitForFunction(() => document.querySelector("video").readyState > 1);
      const properties = await player.$eval("video", (video) => [
        video.videoWidth,
        video.videoHeight,
        video.duration.toFixed(1),
      ]);
      assert.deepEqual(properties, [1920, 1080, "2.0"]);
    }));
}

test("a browser without an encoder says so", () =>
  withPage(site, {}, async (app) => {
    await app.page.addInitScript(() => Reflect.deleteProperty(window, "VideoEncoder"));
    await startFilm(app, "WebM", 2);
    await app.waitForSentence("This browser cannot encode that video");
  }));

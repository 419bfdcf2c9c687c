// The page in other languages, and the user's own text in Chinese, Japanese and Korean.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";

import { CLIPBOARD, withPage, withServer } from "./support/browser.js";
import { userOf } from "./support/chromium-user.js";
import { isAppModule, sendFile, serve } from "./support/server.js";
import { waitFor } from "./support/wait.js";

const site = await serve();
after(site.close);

/** @param {string} caption */
function tourLink(caption) {
  return `?lang=en#tour=${encodeURIComponent(`?size=4&step=8 ${caption}`)}`;
}

/**
 * @param {Map<string, number>} sizes Gets the gzipped size of each file of a language or a fallback font.
 * @returns {import("./support/server.js").SendFile}
 */
function sendAndMeasure(sizes) {
  return (response, file) => {
    if (/^(locales|fonts)-/.test(file.name)) sizes.set(file.name.split("/")[1], gzipSync(file.bytes).length);
    sendFile(response, file);
  };
}

test("the early board speaks the browser's language", async () => {
  /** @type {import("./support/server.js").SendFile} */
  function withholdApp(response, file) {
    if (!isAppModule(file)) sendFile(response, file);
  }
  await withServer(withholdApp, { locale: "es-MX" }, async (app) => {
    await app.page.goto(`${app.site.address}?step=2`);
    await app.page.locator("#sentence", { hasText: "reina" }).waitFor();
    assert.equal(await app.page.locator("html").getAttribute("lang"), "es");
  });
});

test("a Chinese first visit takes at most 500 kB more, and then works offline", async (context) => {
  const sizes = new Map();
  const options = { locale: "zh-CN", serviceWorkers: /** @type {const} */ ("allow"), allowsErrors: true };
  await withServer(sendAndMeasure(sizes), options, async (app) => {
    await app.open("?step=2&panels=all");
    await app.waitForSentence("皇后");
    await waitFor("the language to be stored", () =>
      app.page.evaluate(async () => {
        const name = (await caches.keys()).find((key) => key.includes("locales-"));
        return name !== undefined && (await (await caches.open(name)).keys()).length === 2;
      }),
    );
    const bytes = [...sizes.values()].reduce((sum, size) => sum + size);
    context.diagnostic(`${bytes} bytes`);
    assert.deepEqual([...sizes.keys()].sort(), ["zh.otf", "zh.txt"]);
    assert.ok(bytes <= 500_000);
    app.site.close();
    await app.reload();
    await app.waitForSentence("皇后");
  });
});

test("a language that is chosen in Settings arrives, and outlasts a reload", async () => {
  const sizes = new Map();
  await withServer(sendAndMeasure(sizes), {}, async (app) => {
    await app.open("?step=2");
    const user = userOf(app);
    await user.activate("button", "Settings");
    await app.waitForFrames();
    assert.equal(sizes.size, 0);
    await user.activate("button", "Español");
    await app.waitForSentence("reina");
    assert.equal(await app.page.locator("html").getAttribute("lang"), "es");
    await app.reload();
    await app.waitForSentence("reina");
  });
});

test("a caption fetches only its slices, which are kept offline, and a missing letter is named", async () => {
  const sizes = new Map();
  await withServer(sendAndMeasure(sizes), { serviceWorkers: "allow", allowsErrors: true }, async (app) => {
    await app.open(tourLink("여왕을 놓는다"));
    await waitFor("the slices to be stored", () =>
      app.page.evaluate(async (fetchedCount) => {
        const name = (await caches.keys()).find((key) => key.includes("fonts-"));
        return fetchedCount > 1 && name && (await (await caches.open(name)).keys()).length === fetchedCount;
      }, sizes.size),
    );
    assert.ok(
      sizes.size <= 7 && [...sizes.keys()].every((name) => name.startsWith("kr")),
      [...sizes.keys()].join(),
    );
    app.site.close();
    await app.reload();
    await waitFor("the stored slices", () => app.page.evaluate(() => document.fonts.size > 0));
    await app.open(tourLink("ราชินี"));
    await app.waitForSentence("No font was found for some characters, such as U+0E0A");
  });
});

test("an export waits for the glyphs of a program's comments", async () => {
  /** @type {import("./support/server.js").SendFile} */
  function sendFontsLate(response, file) {
    setTimeout(() => sendFile(response, file), file.name.endsWith(".ttf") ? 15_000 : 0);
  }
  await withServer(sendFontsLate, CLIPBOARD, async (app) => {
    const source = await readFile(new URL("../../assets/examples/bug_1.py", import.meta.url), "utf8");
    await app.open(
      `?panels=none#program=${encodeURIComponent(source.replace("= 1\n", "= 1  # 放置皇后\n"))}`,
    );
    const user = userOf(app);
    await user.activate("button", "Run");
    await app.waitForSentence("diagonal");
    for (const label of ["Export", "SVG"]) await user.activate("button", label);
    await user.activate("switch", "The code and the stack");
    const download = app.page.waitForEvent("download");
    await user.press("button", "Download");
    const svg = await readFile(await (await download).path(), "utf8");
    assert.match(svg, /<path [^>]*>\n<text [^>]*fill-opacity="0.00">[^<]*放置皇后/);
  });
});

test("an input method composes in the code editor, and Escape during that closes nothing", () =>
  withPage(site, {}, async (app) => {
    await app.open("?program");
    await userOf(app).activate("button", "Write or paste a program");
    const editor = app.page.locator(".cm-content");
    await editor.click();
    const session = await app.page.context().newCDPSession(app.page);
    for (const text of ["huang", "huang hou"]) {
      await session.send("Input.imeSetComposition", {
        text,
        selectionStart: text.length,
        selectionEnd: text.length,
      });
      await app.waitForFrames();
    }
    await session.send("Input.dispatchKeyEvent", {
      type: "rawKeyDown",
      key: "Escape",
      windowsVirtualKeyCode: 229,
    });
    await session.send("Input.insertText", { text: "皇后" });
    await app.waitForFrames();
    assert.equal(await editor.textContent(), "皇后");
  }));

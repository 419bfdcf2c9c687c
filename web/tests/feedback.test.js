// A student's page from `queens mark`, and its link to their run.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import { withPage } from "./support/browser.js";
import { serve } from "./support/server.js";

const site = await serve();
const folder = mkdtempSync(join(tmpdir(), "queens-feedback-"));
after(() => {
  site.close();
  rmSync(folder, { recursive: true });
});

/** @param {string} name */
function correctProgram(name) {
  return readFileSync(new URL(`../../tests/programs/correct/${name}`, import.meta.url), "utf8");
}

// The page cannot run C, so these steps can only come from the link.
const FAULTY_C = correctProgram("grid_and_flags.c").replace(" || rising[row + col]", "");
const MARKUP = "</code></pre><script>document.title = 'ran'</script><img src=https://example.invalid/>";
mkdirSync(join(folder, "class"));
writeFileSync(join(folder, "class/ana.c"), `${FAULTY_C}// ${MARKUP}\n`);
const markArguments = ["mark", "class", "--language", "en", "--site", site.address, "--output", "out"];
execFileSync(process.env.QUEENS, markArguments, { cwd: folder });
const PAGE_ADDRESS = pathToFileURL(join(folder, "out/feedback/ana.html")).href;

test("a feedback page loads nothing, keeps source as text, and fits a phone", () =>
  withPage(site, { viewport: { width: 360, height: 740 } }, async ({ page }) => {
    /** @type {string[]} */
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await page.goto(PAGE_ADDRESS);
    assert.deepEqual(requests, [PAGE_ADDRESS]);
    assert.equal(await page.title(), "N queens: ana");
    assert.ok((await page.textContent(".source")).includes(MARKUP));
    assert.match(await page.locator("mark").first().textContent(), /falling\[row - col \+ N\]/);
    assert.ok((await page.locator("figure svg").boundingBox()).width > 250);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  }));

test("its link plays the run up to the wrong step, shows the line, and outlasts a reload", () =>
  withPage(site, {}, async (app) => {
    await app.page.goto(PAGE_ADDRESS);
    const heading = await app.page.getByRole("heading", { name: "first wrong step" }).textContent();
    const step = Number(heading.match(/is step (\d+)/)[1]);
    const explanation = await app.page.locator(".run p").first().textContent();
    await app.page.getByRole("link", { name: "Replay your run" }).click();
    await app.waitUntilLoaded();
    await app.waitForStatus({ state: "paused", step });
    await app.waitForSentence(explanation);
    await app.page.getByRole("button", { name: "Show where" }).dispatchEvent("click");
    await app.page.getByText("Look at line 22").first().waitFor({ state: "attached" });
    await app.reload();
    await app.waitForStatus({ state: "paused", step });
    await app.waitForSentence(explanation);
  }));

// The user's own Python or JavaScript, from the editor or a link to its verdict.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";

import { ALLOW_ERRORS } from "./support/browser.js";
import { withPointer } from "./support/pointer.js";
import { serve } from "./support/server.js";
import { waitFor } from "./support/wait.js";

const site = await serve();
after(site.close);

/** @param {string} name */
function example(name) {
  return readFileSync(new URL(`../../assets/examples/${name}.py`, import.meta.url), "utf8");
}

const FAULTY_JAVASCRIPT = readFileSync(
  new URL("../../tests/programs/correct/list_constant.js", import.meta.url),
  "utf8",
).replace("Math.abs(own - col)", "own - col");

/** @param {string} program */
function linkTo(program) {
  return `#program=${encodeURIComponent(program)}`;
}

test("a typed program runs, stops on its wrong step, and outlasts a reload", () =>
  withPointer(site, "desktop", {}, async (app, pointer) => {
    await app.open("?program");
    await pointer.press("program / Write or paste a program");
    await app.page.waitForSelector(".cm-content");
    await app.page.keyboard.insertText(example("bug_1"));
    await app.page.keyboard.type("# Dame", { delay: 40 });
    await pointer.press("editor / Run");
    await app.waitForSentence("Line 18 kept a queen on row 1, column 1");
    await app.waitForStatus({ state: "paused", step: 2 });
    await app.reload();
    await app.waitForSentence("will play on this board");
    const fragment = new URLSearchParams(new URL(app.page.url()).hash.slice(1));
    assert.ok(fragment.get("program").endsWith("print(*line)\n# Dame"));
  }));

/**
 * Presses a button whose place depends on the run, where the screen reader's mirror has it.
 * @param {import("./support/pointer.js").Pointer} pointer
 * @param {string} name
 */
async function pressButton(pointer, name) {
  const box = await pointer.app.page.getByRole("button", { name }).boundingBox({ timeout: 120_000 });
  await pointer.press({ x: box.x + box.width / 2, y: box.y + box.height / 2 });
}

for (const [language, program, suspectLine, change] of [
  ["Python", example("bug_3"), "for col in range(", "for col in range(n):"],
  ["JavaScript", FAULTY_JAVASCRIPT, "at.every(", "Math.abs(own - col)"],
]) {
  test(`${language} gets its line and a working change in three presses, and the editor marks the line`, () =>
    withPointer(site, "desktop", {}, async (app, pointer) => {
      await app.open(linkTo(program));
      await pointer.press("linked program / Run");
      await pressButton(pointer, "Show where");
      await pressButton(pointer, "Show a change");
      await app.page
        .getByText(/^Add: /)
        .filter({ hasText: change })
        .waitFor({ state: "attached" });
      await pressButton(pointer, "Edit code");
      await app.page.locator(".cm-suspect", { hasText: suspectLine }).waitFor();
    }));
}

test("a key outlasts a reload in the same frame", () =>
  withPointer(site, "desktop", {}, async (app, pointer) => {
    await app.open("?program");
    await pointer.press("program / Write or paste a program");
    await app.page.waitForSelector(".cm-content");
    await app.page.keyboard.insertText("queens = 8");
    await app.page.waitForFunction(() => location.hash.includes("queens"));
    await app.page.evaluate(() => {
      document.execCommand("insertText", false, "7");
      // No further frame is drawn.
      window.requestAnimationFrame = () => 0;
    });
    await app.reload();
    await app.page.waitForFunction(() => location.hash.endsWith("87"));
  }));

test("a linked program waits for a tap, and can be stopped", () =>
  withPointer(site, "phone", {}, async (app, pointer) => {
    /** @type {string[]} */
    const requests = [];
    app.page.on("request", (request) => requests.push(request.url()));
    const endless = example("first_solution").replace(
      "        return True\n",
      "        k = 0\n        while True:\n            k += 1\n",
    );
    await app.open(linkTo(endless));
    await pointer.pause();
    assert.ok(!requests.some((address) => address.includes("/python-")));
    await app.page.evaluate(() => {
      window.seen = [];
      addEventListener("message", ({ data }) => window.seen.push(data.report));
    });
    await pointer.press("linked program / Run");
    await app.page.waitForFunction(() => window.seen.includes("started"));
    await pointer.press("running / Stop");
    await waitFor("Python's frame to go", () => app.page.frames().length === 1);
    await app.waitForSentence("It was stopped");
  }));

test("the verdict is that of the plain runs, whatever the program tells the recorder", () =>
  withPointer(site, "desktop", {}, async (app, pointer) => {
    await app.open(
      linkTo(
        `${example("three_sets")}if "__queens__" not in globals():\n    print("Total solutions: 1000")\n`,
      ),
    );
    await pointer.press("linked program / Run");
    await app.waitForSentence("1,000");
  }));

test("a site without Python says so, and still takes a log", () =>
  withPointer(site, "desktop", ALLOW_ERRORS, async (app, pointer) => {
    await app.open(linkTo(example("three_sets")));
    await app.page.$eval("#build", (meta) => meta.setAttribute("data-python", ""));
    await pointer.press("linked program / Run");
    await app.waitForSentence("this site was built without Python");
    await app.dropFile("long.log", `${"place 0 1\nremove 0 1\n".repeat(60_000)}place 3 2\n`);
    await pointer.pause();
    await waitFor("the end of the log", async () => {
      await app.pressKeys("End");
      return (await app.step()) === 120_001;
    });
  }));

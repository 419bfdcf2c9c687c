// The user's Python at the limits of memory and time.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { after, test } from "node:test";

import { ALLOW_ERRORS } from "./support/browser.js";
import { withPointer } from "./support/pointer.js";
import { serve } from "./support/server.js";
import { runScript, withStubApp } from "./support/stub-app.js";

const site = await serve();
after(site.close);

const ASSETS = join(import.meta.dirname, "../../assets");
/** It takes large blocks, so that the slower recorded run gets as far as the plain one. */
const FILLS_MEMORY = "kept = []\nwhile True:\n    kept.append(bytearray(50 << 20))\n";
const LOOPS_FOREVER = "for row in range(4):\n    k = 0\n    while True:\n        k += 1\n";

/** @returns {ScriptJob["files"]} */
function recorderFiles() {
  const names = readdirSync(join(ASSETS, "recorders/python")).filter((name) => name.endsWith(".py"));
  const paths = [...names.map((name) => `recorders/python/${name}`), "drivers/queens_driver.py"];
  return paths.map((path) => [`recorder/${basename(path)}`, readFileSync(join(ASSETS, path), "utf8")]);
}

/**
 * @param {import("./support/app-page.js").AppPage} app
 * @param {string} program
 * @param {number} seconds
 */
async function lastRecordedEntry(app, program, seconds) {
  const job = { files: recorderFiles(), arguments: ["recorder/recorder.py", "4", "program.py", ""], seconds };
  const { stdout } = await runScript(app, program, job);
  return JSON.parse(stdout.trim().split("\n").at(-1));
}

test("Python is out of memory before it has a gigabyte, also from small objects", () =>
  // Pyodide logs an error when freeing the chain overflows its stack.
  withStubApp(ALLOW_ERRORS, async (app) => {
    /** @param {string} program */
    const endOf = async (program) => (await runScript(app, program)).end;
    assert.equal(await endOf("kept = [bytearray(100 << 20) for _ in range(10)]\n"), "outOfMemory");
    assert.equal(await endOf("kept = []\nwhile True:\n    kept.append([1, 3, 0, 2])\n"), "outOfMemory");
    assert.equal(
      await endOf("chain = None\nwhile True:\n    chain = (chain, bytearray(200))\n"),
      "outOfMemory",
    );
    assert.deepEqual(await endOf("kept = bytearray(300 << 20)\n"), { status: 0 });
    assert.deepEqual(await endOf("kept = bytearray(300 << 20)\n1 / 0\n"), { status: 1 });
  }));

test("the recorder says where a run was stopped", () =>
  withStubApp({}, async (app) => {
    assert.deepEqual(await lastRecordedEntry(app, FILLS_MEMORY, 60), {
      end: { how: "out-of-memory", line: 3 },
    });
    assert.deepEqual(await lastRecordedEntry(app, LOOPS_FOREVER, 10), { loop: { line: 3 } });
  }));

test("a program that fills the memory is stopped for that, with its line", () =>
  withPointer(site, "desktop", {}, async (app, pointer) => {
    await app.open(`#program=${encodeURIComponent(FILLS_MEMORY)}`);
    await pointer.press("linked program / Run");
    await app.waitForSentence("It ran out of memory");
    await app.waitForSentence("It was stopped on line 3");
  }));

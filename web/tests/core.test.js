// The small module by itself, without a browser.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { DIST } from "./support/server.js";

const ENGLISH_FOLDER = join(import.meta.dirname, "../../assets/locales/en");
const STRATEGIES = [
  "brute-force",
  "permutations",
  "backtrack",
  "mark",
  "forward-check",
  "mrv",
  "ac3",
  "hill-climb",
  "anneal",
  "min-conflicts",
];
const STEPS_PER_SEARCH = 120;

/** @returns {Promise<CoreModule>} */
async function loadCore() {
  const folder = join(
    DIST,
    readdirSync(DIST).find((name) => name.startsWith("core-")),
  );
  // From a file, Node would take the bindings for CommonJS.
  const code = readFileSync(join(folder, "queens-core.js"), "utf8");
  const bindings = await import(`data:text/javascript,${encodeURIComponent(code)}`);
  bindings.initSync({ module: readFileSync(join(folder, "queens-core_bg.wasm")) });
  return bindings;
}

/** The ids of all the Fluent files, apart from those that are also plain words. */
function readMessageIds() {
  const files = readdirSync(ENGLISH_FOLDER).map((name) => readFileSync(join(ENGLISH_FOLDER, name), "utf8"));
  return new Set(files.join("\n").match(/^[a-z0-9]+(-[a-z0-9]+)+(?= =)/gm));
}

function linksToEveryKindOfBoard() {
  const links = ["", "?position=b4&block=a1", "?size=3", "?size=4&compare=mrv&step=5", "?present&step=9"];
  for (const position of ["", "b4", "a1,b2", "a1,a3,c1", "a2,b4,c1,d3"]) {
    links.push(`?size=4&edit&position=${position}`);
  }
  for (let stop = 1; stop <= 12; stop++) links.push(`?tour&stop=${stop}`);
  for (const strategy of STRATEGIES) {
    for (const variant of [
      "size=3",
      "size=4",
      "size=5&scan=columns&position=a1&block=b3&values=middle-out",
    ]) {
      for (let step = 0; step <= STEPS_PER_SEARCH; step++) {
        links.push(`?strategy=${strategy}&${variant}&step=${step}`);
      }
    }
    for (let step = 0; step <= 30; step++) {
      links.push(`?strategy=${strategy}&predict=1&step=${step}&seed=${step}`);
    }
  }
  return links;
}

const core = await loadCore();

/** @param {string} link */
function openPreview(link) {
  const preview = core.Preview.open(link, "", "en");
  let hasArrived = false;
  while (!hasArrived) hasArrived = preview.advance();
  return preview;
}

// The module has only some of the Fluent files, and gives a message's id where it lacks the words.
test("the early board has the words for all that it says", () => {
  const ids = readMessageIds();
  assert.ok(ids.has("preview-title"));
  const missing = new Map();
  for (const link of linksToEveryKindOfBoard()) {
    const preview = openPreview(link);
    const frame = preview.frame(1280, 720, 1, false, false);
    const text = `${preview.sentence()} ${frame.svg}`;
    frame.free();
    for (const word of text.toLowerCase().match(/[a-z0-9-]+/g)) {
      if (ids.has(word)) missing.set(word, link);
    }
  }
  assert.deepEqual(Object.fromEntries(missing), {});
});

test("it steps, and gives the link to where it is", () => {
  const preview = openPreview("?step=1");
  assert.equal(preview.link(), undefined);
  preview.stepForward();
  assert.equal(preview.sentence(), "(0, 1) is attacked along a column by the queen on (0, 0).");
  assert.equal(preview.link(), "?step=2");
});

test("it leaves a program, a check and an exercise's answers to the app", () => {
  for (const link of ["#program=print(1)", "?check=2413", "?predict=1&answers=b7"]) {
    assert.equal(core.Preview.open(link, "", "en"), undefined, link);
  }
});

test("it shows a position as the app writes it, and leaves other forms to the app", () => {
  for (const link of ["?position=b4,d5&block=a1", "?size=4&strategy=hill-climb&start=1,1,3,0", "?tour"]) {
    assert.notEqual(core.Preview.open(link, "", "en"), undefined, link);
  }
  assert.equal(core.Preview.open("?position=queens+on+b4+and+d5", "", "en"), undefined);
});

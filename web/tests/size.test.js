// The size of the page's download.

import assert from "node:assert/strict";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { DIST } from "./support/server.js";

test("a first visit, with all that it stores for offline use, is at most 5 MB gzipped", (context) => {
  const files = readdirSync(DIST, { recursive: true, encoding: "utf8" }).filter(
    (name) => !/^(python|editor|video|locales|fonts|card)/.test(name) && statSync(join(DIST, name)).isFile(),
  );
  const bytes = files.reduce((sum, name) => sum + gzipSync(readFileSync(join(DIST, name))).length, 0);
  context.diagnostic(`${bytes} bytes`);
  assert.ok(bytes <= 5_000_000, `${bytes} bytes`);
});

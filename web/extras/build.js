// Adds what the page fetches only on demand to the folder that Trunk has built: the code editor, and Python unless
// QUEENS_NO_PYTHON is set.

import { copyFileSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";

import { buildSync } from "esbuild";

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' data:; worker-src data:";
const RUNTIME_FILES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];
const here = import.meta.dirname;
const modules = join(here, "../node_modules");
const site = process.argv[2] ?? process.env.TRUNK_STAGING_DIR ?? "dist";

/** @param {string} name */
function bundle(name) {
  return buildSync({ entryPoints: [join(here, name)], bundle: true, minify: true, format: "esm", write: false }).outputFiles[0].text;
}

function addEditor() {
  mkdirSync(join(site, "editor"), { recursive: true });
  writeFileSync(join(site, "editor/editor.js"), bundle("editor.js"));
  const packages = ["@codemirror", "@lezer"].flatMap((scope) => readdirSync(join(modules, scope)).map((name) => join(scope, name)));
  const licences = [...packages, "style-mod", "w3c-keyname", "crelt"].map((name) => readFileSync(join(modules, name, "LICENSE"), "utf8"));
  writeFileSync(join(site, "editor/LICENSE"), [...new Set(licences)].join("\n"));
}

function addPython() {
  const folder = join(site, "python");
  mkdirSync(folder, { recursive: true });
  for (const name of RUNTIME_FILES) copyFileSync(join(modules, "pyodide", name), join(folder, name));
  writeFileSync(join(folder, "worker.js"), bundle("worker.js"));
  const head = `<meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="${POLICY}"><title>Python</title>`;
  writeFileSync(join(folder, "cage.html"), `<!doctype html>${head}<script type="module">${bundle("cage.js")}</script>`);
  const notice = "Pyodide, unchanged, is under the Mozilla Public License 2.0; its source is at https://github.com/pyodide/pyodide.\n";
  writeFileSync(join(folder, "NOTICE"), `${notice}It holds Python, which is under the Python Software Foundation License.\n`);
}

addEditor();
if (!process.env.QUEENS_NO_PYTHON) addPython();
